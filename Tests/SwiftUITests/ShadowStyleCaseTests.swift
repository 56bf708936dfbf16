import ReliefTesting
import SwiftUI
import TestSupport
import Testing

@MainActor
@Suite(.enabled(if: SharedCases.expects("swiftui")))
struct ShadowStyleCaseTests {
    private struct File: Decodable {
        struct Samples: Decodable {
            let x: [Int]
            let level: [Double]
        }

        struct Case: Decodable {
            let id: String
            let row: Int
            let samples: Samples
        }

        let cases: [Case]
    }

    @Test func shadowsInAStyleAreWithinTwoLevelsOfApples() throws {
        let scenes: [String: (ground: Double, shadow: ShadowStyle, side: CGFloat)] = [
            "inner-radius-10": (0.5, .inner(color: .black, radius: 10), 100),
            "inner-radius-4-offset-6": (0.5, .inner(color: .black, radius: 4, x: 6, y: 6), 100),
            "drop-radius-10": (1, .drop(color: .black, radius: 10), 60),
        ]
        let cases = try SharedCases.decode(File.self, from: "swiftui/shadow-style-cases.json").cases
        #expect(Set(cases.map(\.id)) == Set(scenes.keys))
        for recorded in cases {
            let scene = try #require(scenes[recorded.id])
            let bitmap = try show(120, 120) {
                ZStack {
                    Color(white: scene.ground)
                    Rectangle().fill(Color.white.shadow(scene.shadow)).frame(
                        width: scene.side, height: scene.side)
                }
            }.render()
            for (x, level) in zip(recorded.samples.x, recorded.samples.level) {
                #expect(
                    abs(Double(bitmap[x, recorded.row].red) - (level * 255).rounded()) <= 2,
                    "\(recorded.id) at \(x)")
            }
        }
    }
}
