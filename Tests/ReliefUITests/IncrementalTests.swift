import ReliefCatalog
import ReliefTesting
import ReliefUI
import SwiftUI
import TestSupport
import Testing

@MainActor
struct IncrementalTests {
    @Test(
        "Whatever is done to the demo, it draws as it would if every body ran in every pass",
        arguments: ["home", "workout", "settings", "music"])
    func agreesWithEvaluatingEverything(id: String) throws {
        let view = try Specimen.named(id).view
        let stages = [true, false].map { reuses in
            let stage = Stage(size: CGSize(width: 393, height: 700), scale: 0.5) { view.reliefStyle() }
            stage.host.reusesResults = reuses
            return stage
        }
        var random = SeededGenerator(seed: UInt64(id.count))
        var seen: Set<[String]> = []
        for step in 0..<14 {
            let place = try #require(
                stages[0].controls.filter { $0.frame.maxY < 700 && $0.frame.minY > 0 }.randomElement(
                    using: &random)
            ).frame.grip
            let (kind, wait): (Int, Double) = (
                Int.random(in: 0..<7, using: &random), [0.03, 0.1, 1].randomElement(using: &random) ?? 0
            )
            for stage in stages {
                switch kind {
                case 0: stage.drag(through: [place, place.moved(-40, 5), place.moved(-90, 0)])
                case 1: stage.scroll(by: CGSize(width: 0, height: 170), at: place)
                case 2: stage.press(key: .tab)
                case 3: stage.hover(at: place)
                default: stage.tap(at: place)
                }
                stage.advance(by: wait)
            }
            #expect(
                try stages[0].speech == stages[1].speech && stages[0].render() == stages[1].render(),
                "step \(step)")
            seen.insert(try stages[0].speech)
        }
        #expect(seen.count > 2)
    }
}
