import ReliefTesting
import SwiftUI
import Testing

@MainActor
struct KeyboardTests {
    private let log = Log()

    @Test func tabVisitsEnabledControlsInOrderAndWraps() {
        let stage = show {
            Button("a") { log("a") }
            Button("off") { log("off") }.disabled(true)
            Button("b") { log("b") }
        }
        for modifiers: EventModifiers in [[], [], [], .shift] {
            stage.press(key: .tab, modifiers: modifiers)
            stage.press(key: .space)
        }
        #expect(log.take() == ["a", "b", "a", "b"])
    }

    @Test func tabScrollsTheFocusIntoView() throws {
        let stage = show {
            ScrollView {
                Box(10, 500)
                Button("far") {}.mark("far")
            }
        }
        stage.press(key: .tab)
        #expect(try rect(0, 0, 200, 200.01).contains(stage.frame(of: "far")))
    }

    @Test func keyHandlersComeBeforeTheControlAndMayPass() {
        let stage = show {
            Button("a") { log("fired") }
                .onKeyPress(.space) {
                    log("kept")
                    return .handled
                }
                .onKeyPress(.return) { .ignored }
        }
        for key: KeyEquivalent in [.space, .tab, .space, .return] { stage.press(key: key) }
        #expect(log.take() == ["kept", "fired"])
    }

    private struct Form: View {
        let hasSecond: Knob<Bool>
        @FocusState private var field: Int?
        @State private var texts = ["", ""]

        var body: some View {
            Text(verbatim: field.map { "in \($0)" } ?? "nowhere")
            TextField("first", text: $texts[0]).focused($field, equals: 0).onSubmit { field = 1 }.mark(
                "first")
            if hasSecond.value { SecureField("second", text: $texts[1]).focused($field, equals: 1) }
        }
    }

    @Test func focusStateFollowsAndMovesTheFocus() throws {
        let hasSecond = Knob(true)
        let stage = show { Form(hasSecond: hasSecond) }
        try stage.tap("first")
        #expect(try stage.labels.first == "in 0")
        stage.type("ab\nxyz")
        #expect(try stage.labels.first == "in 1")
        #expect(try stage.accessibilityElements().map(\.value) == [nil, "ab", "•••"])
        hasSecond.value = false
        #expect(try stage.labels.first == "nowhere")
    }

    @Test func aFieldEditsWholeCharactersAtItsCaret() throws {
        let text = Knob("")
        let stage = show { TextField("name", text: text.binding).mark("field") }
        stage.type("lost")
        try stage.tap("field")
        stage.type("aé👍🏽z")
        for key: KeyEquivalent in [.leftArrow, .delete, "b", .home, .deleteForward, .end, "!", .upArrow] {
            stage.press(key: key)
        }
        #expect(text.value == "ébz!")

        stage.tap(at: point(1, 100))
        stage.type(">")
        #expect(text.value == ">ébz!")
        text.value = ""
        stage.type("x")
        #expect(text.value == "x")
    }
}
