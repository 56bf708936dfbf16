import ReliefTesting
import SwiftUI
import TestSupport
import Testing

/// Frames that Apple's lists, grids and safe areas gave.
private struct ContainerCases: Decodable {
    static let testedElsewhere: Set = [
        "ios-large-title-bar", "ios-untitled-stack-has-no-bar", "ios-tab-bar-takes-83",
    ]

    let cases: [LayoutCases.Case]

    static func load() throws -> [LayoutCases.Case] {
        try JSONDecoder().decode(
            Self.self, from: Data(contentsOf: SharedCases.url("swiftui/container-cases.json"))
        ).cases
    }
}

@MainActor
@Suite(.enabled(if: SharedCases.expects("swiftui")))
struct ContainerCaseTests {
    @Test func everyCaseIsAccountedFor() throws {
        let withoutView = try ContainerCases.load().map(\.id).filter { containerCaseView($0) == nil }
        #expect(Set(withoutView) == ContainerCases.testedElsewhere)
    }

    @Test(
        "Frames are within a quarter point of Apple's",
        arguments: try ContainerCases.load().filter { !ContainerCases.testedElsewhere.contains($0.id) })
    func matchesApple(recorded: LayoutCases.Case) throws {
        let view = try #require(containerCaseView(recorded.id), "Add the view to containerCaseView.")
        let stage = show(recorded.proposed[0], recorded.proposed[1]) { view }
        let frames = try #require(recorded.expected)
        try recorded.expect(frames, on: stage)
    }
}
