import ReliefCatalog
import ReliefGallery
import ReliefTesting
import SwiftUI
import Testing

@MainActor
func specimens(_ ids: String...) throws -> [Specimen] {
    try ids.map { id in try #require(Specimen.all.first { $0.id == id }) }
}

@MainActor
struct PosingTests {
    @Test("Every state that a specimen lists looks different from its others")
    func statesDiffer() throws {
        for specimen in Specimen.all where specimen.states.count > 1 {
            var seen: [Bitmap] = []
            for state in specimen.states {
                let picture = try specimen.stage(in: Pose(state: state), scale: 1).render()
                #expect(!seen.contains(picture), "\(specimen.id) \(state)")
                seen.append(picture)
            }
        }
    }

    @Test func theCanvasFitsAndTheClockHasRunOut() throws {
        let button = try specimens("raised")[0]
        let stage = try button.stage(in: Pose(theme: .mint, appearance: .dark, state: .pressed))
        let frame = try stage.accessibilityElement("Save").frame
        #expect(abs(frame.minX - 32) < 1 && abs(stage.size.height - frame.maxY - 32) < 1)
        #expect(!stage.isAnimating)
        #expect(try stage.render()[0, 0].alpha == 255)
        #expect(try button.stage(in: Pose(textSize: .accessibility5)).size.height > stage.size.height)
        #expect(try specimens("screen")[0].stage(in: Pose()).size == Specimen.screenSize)
    }

    @Test func aStateNeedsAControl() throws {
        let card = try specimens("card")[0]
        #expect(throws: PosingError.self) { try card.stage(in: Pose(state: .pressed)) }
    }
}
