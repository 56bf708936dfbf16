import ReliefTesting
import SwiftUI
import Testing

@MainActor
struct DrawingTests {
    private func picture(@ViewBuilder _ content: @escaping () -> some View) throws -> Bitmap {
        try show(100, 100, content).render()
    }

    @Test func opacityFadesEachThingUnlessTheyAreGrouped() throws {
        let pair = ZStack {
            Color.black
            Color.black
        }
        #expect(try picture { pair.opacity(0.5) }[50, 50].alpha == 192)
        #expect(try picture { pair.scaleEffect(0.9).opacity(0.5) }[50, 50].alpha == 192)
        #expect(try picture { pair.compositingGroup().opacity(0.5) }[50, 50].alpha == 128)
    }

    @Test func effectsInTheDisplayListAreCounted() throws {
        let stage = show {
            Circle().fill(.blue.shadow(.inner(radius: 2)).shadow(.drop(radius: 2))).shadow(
                color: .clear, radius: 4
            ).blur(radius: 0).clipped()
            Circle().blur(radius: 1).mask(Circle().shadow(radius: 1))
            Circle().shadow(radius: 3).opacity(0)
        }
        #expect(try stage.effectCounts() == EffectCounts(shadows: 4, blurs: 1, masks: 1))
    }

    @Test func fillsAndStrokesStackInOrder() throws {
        let drawn = try picture {
            Rectangle().fill(.red).strokeBorder(.black, lineWidth: 10).stroke(.white, lineWidth: 4)
        }
        #expect([1, 5, 50].map { drawn[$0, 50].hex } == ["#FFFFFF", "#000000", "#FF3B30"])
    }

    @Test func aMovedShapeMatchesAMovedView() throws {
        let bar = RoundedRectangle(cornerSize: CGSize(width: 20, height: 10)).inset(by: 20)
        func inked(_ bitmap: Bitmap) -> [Bool] {
            (0..<400).map { bitmap[$0 % 20 * 5 + 2, $0 / 20 * 5 + 2].alpha > 127 }
        }
        let moved = try inked(
            picture { bar.scale(x: 1, y: 0.5).rotation(.degrees(90)).offset(x: 10).fill(.black) })
        #expect(
            try moved
                == inked(
                    picture {
                        bar.fill(.black).scaleEffect(y: 0.5).rotationEffect(.degrees(90)).offset(x: 10)
                    }))
        #expect(try moved != inked(picture { bar.fill(.black) }))
    }

    @Test func aTrimmedCircleRunsClockwiseFromThree() throws {
        let drawn = try picture { Circle().trim(to: 0.25).stroke(.black, lineWidth: 10) }
        #expect([drawn[85, 85], drawn[15, 85], drawn[85, 15]] == [.black, .clear, .clear])
    }

    @Test func stylesInheritAndFade() throws {
        #expect(try picture { Rectangle().foregroundStyle(.red) }[5, 5] == .systemRed)
        #expect(try picture { Rectangle().fill(.tint).tint(.red) }[5, 5] == .systemRed)
        #expect(
            try picture { Rectangle().foregroundStyle(.secondary).foregroundStyle(.black) }[5, 5].alpha == 128
        )
        #expect(try picture { Rectangle().foregroundStyle(.secondary) }[5, 5].alpha == 153)
    }

    @Test func gradientsMixInOklab() throws {
        let drawn = try show(1, 101) { Rectangle().fill(Gradient(colors: [.black, .white])) }.render()
        #expect(abs(Int(drawn[0, 50].red) - 99) <= 1)
    }
}
