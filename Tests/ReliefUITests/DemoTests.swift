import ReliefCatalog
import ReliefTesting
import ReliefUI
import SwiftUI
import Testing

@MainActor
struct DemoTests {
    private func demo(_ tab: DemoView.Tab) -> Stage {
        Stage(size: CGSize(width: 393, height: 852), scale: 1) { DemoView(tab) }
    }

    @Test func theCountdownRunsPausesAndCountsARound() throws {
        let stage = demo(.workout)
        func run(seconds: Int) { for _ in 0..<seconds { stage.advance(by: 1) } }
        try stage.accessibilityElement("Start").activate()
        run(seconds: 16)
        try stage.accessibilityElement("Pause").activate()
        stage.advance(by: 100)
        let left = try stage.accessibilityElement("Time left").value
        #expect(["47%", "50%"].contains(left) && !stage.isAnimating)

        try stage.accessibilityElement("Start").activate()
        run(seconds: 17)
        try stage.accessibilityElement("History").activate()
        #expect(try stage.speech.contains("Sprint, 1:  false"))
    }

    @Test func theStudioChangesEveryScreenAndShowsItsSwift() throws {
        let stage = demo(.studio)
        try stage.accessibilityElement("Sand").activate()
        try stage.accessibilityElement("Ring").activate()
        #expect(try stage.speech.contains { $0.contains("0xF0E4D7") && $0.contains("rim: .ring") })
        try stage.accessibilityElement("Home").activate()
        stage.advance(by: 1)
        #expect(try stage.color(at: CGPoint(x: 2, y: 2)) == HexColor(0xF0E4D7))
    }

    @Test func aScreenKeepsItsStateWhileAnotherShows() throws {
        let stage = demo(.home)
        try stage.accessibilityElement("thermostat").adjust(.increment)
        for tab in ["Effects", "Home"] {
            try #require(try stage.controls.last { $0.label == tab }).activate()
        }
        #expect(try stage.accessibilityElement("thermostat").value == "22°")
    }
}
