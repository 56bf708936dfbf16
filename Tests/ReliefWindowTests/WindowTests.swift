import ReliefCatalog
import ReliefTesting
import SwiftUI
import Testing

@MainActor
struct WindowTests {
    private let demo = Bundle.main.bundleURL.appending(path: "ReliefDemo")

    @Test func withNoDisplayItPointsToTheGallery() async throws {
        let app = try Program(demo, environment: ["DISPLAY": ""])
        #expect(try await app.status() == 1)
        #expect(try app.output.contains("make gallery"))
    }

    @Test(
        "The real window shows what a stage shows after the same input",
        .enabled(
            if: Desktop.hasTools || ProcessInfo.processInfo.environment["CI"] == "true",
            "It needs Xvfb and xdotool.")
    )
    func windowFollowsTheStage() async throws {
        let desktop = try await Desktop(width: 1000, height: 1800)
        let refused = try Program(demo, environment: ["DISPLAY": desktop.name, "RELIEF_SCALE": "nan"])
        #expect(try await refused.status() == 1)
        #expect(try refused.output.contains("RELIEF_SCALE"))

        let app = try Program(demo, environment: ["DISPLAY": desktop.name, "RELIEF_SCALE": "2"])
        let stage = Stage(size: CGSize(width: 393, height: 852), scale: 2) { DemoView() }
        var last: Bitmap?
        func expectSamePicture(_ step: Comment) async throws {
            stage.advance(by: 5)
            let picture = try stage.render()
            #expect(picture != last, step)
            last = picture
            try #require(
                await eventually { try desktop.shows(picture) }, "\(step) \((try? app.output) ?? "")")
        }
        func point(at frame: CGRect, x: CGFloat = 0.5) async throws -> CGPoint {
            let place = CGPoint(x: (frame.minX + frame.width * x).rounded(), y: frame.midY.rounded())
            try await desktop.xdotool("mousemove", "\(Int(place.x * 2))", "\(Int(place.y * 2))")
            stage.hover(at: place)
            return place
        }
        func click(_ name: String) async throws {
            stage.tap(at: try await point(at: stage.accessibilityElement(name).frame))
            try await desktop.xdotool("click", "1")
        }

        _ = try await point(at: CGRect(x: 1, y: 1, width: 2, height: 2))
        try await expectSamePicture("opening")
        let found = try await desktop.xdotool("search", "--name", "^Relief$")
        let window = found.trimmingCharacters(in: .whitespacesAndNewlines)

        try await click("Home")
        try await expectSamePicture("clicking a tab")

        let dial = try stage.frame(of: "thermostat")
        stage.press(at: try await point(at: dial, x: 0.08))
        try await desktop.xdotool("mousedown", "1")
        stage.move(to: try await point(at: dial.offsetBy(dx: 0, dy: -50), x: 0.12))
        stage.release()
        try await desktop.xdotool("mouseup", "1")
        try await expectSamePicture("dragging the dial")

        stage.scroll(by: CGSize(width: 0, height: 12 * 48), at: try await point(at: dial))
        try await desktop.xdotool("click", "--repeat", "12", "--delay", "1", "5")
        try await expectSamePicture("turning the wheel")

        try await click("Settings")
        try await expectSamePicture("clicking another tab")
        try await click("Sign up")
        try await expectSamePicture("following a link")
        try await click("Name")
        try await desktop.xdotool(
            "key", "N", "e", "x", "t", "Left", "BackSpace", "s", "End", "space", "plusminus")
        stage.type("Nest ±")
        #expect(try stage.accessibilityElement("Name").value == "Nest ±")
        try await expectSamePicture("typing")

        try await desktop.xdotool("key", "Tab", "Tab", "shift+Tab", "Return")
        for modifiers: EventModifiers in [[], [], .shift] { stage.press(key: .tab, modifiers: modifiers) }
        stage.press(key: .return)
        try await expectSamePicture("moving the focus")

        try await desktop.xdotool("windowsize", window, "960", "1750")
        stage.size = CGSize(width: 480, height: 875)
        try await expectSamePicture("resizing")

        try desktop.close(window: #require(UInt(window)))
        #expect(try await app.status() == 0)
    }
}
