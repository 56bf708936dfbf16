import ReliefTesting
import ReliefUI
import SwiftUI
import Testing

@MainActor
struct EffectTests {
    private var dot: some View { Circle().fill(.white).frame(width: 40, height: 40) }

    @Test func aGlowIsThreeShadowsOfAThirdOfItsRadius() throws {
        let byHand = Stage.styled {
            dot.shadow(color: .blue, radius: 12).shadow(color: .blue, radius: 12).shadow(
                color: .blue, radius: 12)
        }
        let stage = Stage.styled { dot.reliefGlow(.blue, radius: 36) }
        #expect(try stage.render() == byHand.render() && stage.effectCounts() == EffectCounts(shadows: 3))
        #expect(!stage.isAnimating)
    }

    @Test func eachLayerOfAShadowDeepensIt() throws {
        let levels = try (0...6).map { layers in
            let stage = Stage.styled { dot.reliefShadow(.black.opacity(0.3), radius: 4, layers: layers) }
            return try stage.color(at: stage.subject.center.moved(23, 0)).green
        }
        #expect(zip(levels, levels.dropFirst()).allSatisfy { $0 > $1 })
    }

    @Test func aPulseBreathesInPlaceAndStopsWhenGone() throws {
        let isShown = Box(true)
        let stage = Stage.styled { if isShown.value { dot.reliefGlow(.blue, radius: 36, pulsing: true) } }
        let (first, frame) = (try stage.render(), try stage.subject)
        stage.advance(by: 1.2)
        #expect(try stage.render() != first && stage.subject == frame)

        stage.settings.reduceMotion = true
        #expect(try stage.render() == first && !stage.isAnimating)
        stage.settings.reduceMotion = false
        #expect(stage.isAnimating)
        isShown.value = false
        #expect(!stage.isAnimating)
    }

    @Test("An effect leaves its view one state, one tap, one element and its size", arguments: 0..<5)
    func once(effect: Int) throws {
        let (appearances, taps) = (Box(0), Box(0))
        let button = Button("Play") { taps.value += 1 }.onAppear { appearances.value += 1 }
        let stage = Stage.styled {
            switch effect {
            case 0: button.reliefGlow(soft: true, pulsing: true)
            case 1: button.reliefMulticolorGlow(pulsing: true) { Capsule() }
            case 2: button.reliefInnerGlow(in: Capsule(), width: 60)
            case 3: button.reliefInnerShadow(in: Capsule(), width: 60)
            default: button.reliefShadow(.black, radius: 3)
            }
        }
        try stage.tap("subject")
        stage.tap(at: try stage.subject.origin.moved(-10, 25))
        stage.advance(by: 1)
        #expect(try appearances.value == 1 && taps.value == 1 && stage.accessibilityElements().count == 1)
        #expect(try stage.subject == Stage.styled { Button("Play") {} }.subject)
    }

    @Test func glowingTextIsReadOnce() throws {
        #expect(try Stage.styled { Text("Neon").reliefMulticolorGlow() }.speech == ["Neon:  false"])
    }

    @Test("A multicolor glow goes round a view of any size in the given colors", arguments: [30.0, 280])
    func multicolor(side: Double) throws {
        let stage = Stage.styled {
            Color.clear.frame(width: side, height: side)
                .reliefMulticolorGlow(
                    [Color(red: 1, green: 0, blue: 0), Color(red: 0, green: 0, blue: 1)], radius: 6
                ) { Circle() }
        }
        let center = try stage.subject.center
        let (right, left) = (
            try stage.color(at: center.moved(side / 2 + 2, 0)),
            try stage.color(at: center.moved(-side / 2 - 2, 0))
        )
        #expect(Int(right.red) > Int(right.blue) + 80 && Int(left.blue) > Int(left.red) + 80)
    }

    @Test(
        "An inner shadow lies inside, on the side that it moves away from", arguments: [0.0, 90, 180, 270],
        LayoutDirection.allCases)
    func innerShadow(degrees: Double, direction: LayoutDirection) throws {
        let stage = Stage.styled {
            Color.clear.frame(width: 100, height: 100).reliefInnerShadow(
                in: Circle(), color: .black, angle: .degrees(degrees))
        }
        stage.settings.layoutDirection = direction
        func level(at distance: Double) throws -> Double {
            let radians = degrees * .pi / 180
            return try stage.color(
                at: stage.subject.center.moved(distance * sin(radians), -distance * cos(radians))
            ).srgb.lightness
        }
        #expect(try level(at: -45) < level(at: 45) - 8)
        #expect(try level(at: -53) == level(at: 0))
    }
}
