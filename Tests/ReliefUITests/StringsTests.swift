import ReliefTesting
import ReliefUI
import SwiftUI
import Testing

@MainActor
struct StringsTests {
    @Test func anAppOverridesWordsAndABadTemplateIsJustText() throws {
        let stage = Stage.styled {
            VStack {
                ReliefTopBar("Bar", exit: .back {})
                ReliefHeader("Tips", count: 1).reliefStrings([.page: "%@ %s %lld"])
            }
            .reliefStrings([.back: "Up", .page: "Outer"])
            .environment(\.locale, Locale(identifier: "fr"))
        }
        #expect(try stage.labels == ["Up", "Bar", "Tips", "%@ %s 1"])
    }
}
