import ReliefTesting
import SwiftUI
import Testing

@MainActor
struct ColorEffectTests {
    private let color = Color(red: 0.2, green: 0.4, blue: 0.8)

    private func pixel(_ view: some View) throws -> Pixel { try show { view }.render()[100, 100] }

    @Test func colorsChangeByTheirFormulas() throws {
        #expect(try pixel(color.colorInvert()).hex == "#CC9933")
        #expect(try pixel(color.brightness(0.2)).hex == "#6699FF")
        #expect(try pixel(color.grayscale(1)).hex == "#636363")
        #expect(try pixel(color.colorMultiply(color)).hex == "#0A29A3")
        #expect(try pixel(color.hueRotation(.degrees(360))).hex == "#3366CC")
        #expect(try pixel(color.luminanceToAlpha()) == Pixel(red: 0, green: 0, blue: 0, alpha: 0x63))
    }

    @Test func blendingReachesAsFarAsACompositingGroup() throws {
        #expect(try pixel(color.overlay(color.blendMode(.multiply))).hex == "#0A29A3")
        #expect(try pixel(color.overlay(color.blendMode(.plusDarker))).hex == "#000099")
        let holed = color.overlay(Circle().blendMode(.destinationOut))
        #expect(try pixel(holed.background(.red)) == .clear)
        #expect(try pixel(holed.compositingGroup().background(.red)) == .systemRed)
    }

    @Test func aTurnInSpaceNarrowsTheView() throws {
        let stage = show {
            Box(100, 40).mark("box").rotation3DEffect(.degrees(90) - .degrees(15) * 2, axis: (0, 1, 0))
        }
        let frame = try stage.frame(of: "box")
        #expect(abs(frame.width - 50) < 1e-6 && abs(frame.height - 40) < 1e-6)
    }

    @Test func anArcRoundsACorner() throws {
        var path = Path()
        path.move(to: .zero)
        path.addArc(tangent1End: point(50, 0), tangent2End: point(50, 50), radius: 10)
        let end = try #require(path.currentPoint)
        #expect(hypot(end.x - 50, end.y - 10) < 1e-6)
    }
}
