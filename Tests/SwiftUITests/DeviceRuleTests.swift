import ReliefTesting
import SwiftUI
import Testing

/// Rules of Apple's SwiftUI that are easy to be kinder than.
@MainActor
struct DeviceRuleTests {
    private let log = Log()

    @Test func anInheritedForegroundBeatsASystemButtons() throws {
        let button = Button(action: {}) { Rectangle().frame(width: 40, height: 40) }
            .buttonStyle(.borderedProminent)
        #expect(try show { button }.render()[100, 100].hex == "#FFFFFF")
        #expect(try show { button.foregroundStyle(.black) }.render()[100, 100] == .black)
    }

    @Test func onlyAViewTakesTheSecondStyle() throws {
        func picture(_ view: some View) throws -> Bitmap {
            try show { view.foregroundStyle(.blue, .orange) }.render()
        }
        let text = Text("Quiet")
        #expect(
            try picture(text.foregroundStyle(.secondary)) == picture(text.foregroundStyle(.blue.opacity(0.5)))
        )
        #expect(
            try picture(Group { text }.foregroundStyle(.secondary)) == picture(text.foregroundStyle(.orange)))
    }

    @Test func aFieldsTitleIsOnlyAPlaceholder() throws {
        let name = Knob("")
        let stage = show { TextField("Name", text: name.binding) }
        #expect(try stage.labels == ["Name"])
        name.value = "Ada"
        #expect(try stage.labels == [])
        #expect(
            try show { TextField("Name", text: name.binding).accessibilityLabel("Name") }.labels == ["Name"])
    }

    @Test func aSliderRoundsItsStepsDown() throws {
        let share = Knob(0.0)
        let stage = show { Slider(value: share.binding, in: 0...0.3, step: 0.1) { Text("Share") } }
        for _ in 0..<4 { try stage.accessibilityElement("Share").adjust(.increment) }
        #expect(share.value == 0.2)
    }

    @Test func labeledContentKeepsItsSpaceAndATogglesLabelsStack() throws {
        let row = show { LabeledContent("A") { Box(20, 20).mark("box") }.labelsHidden() }
        #expect(try row.frame(of: "box").maxX == 200)
        let toggle = show {
            Toggle(isOn: .constant(true)) {
                Text("Title").mark("title")
                Text("Subtitle").mark("subtitle")
            }
        }
        #expect(try toggle.frame(of: "title").maxY <= toggle.frame(of: "subtitle").minY)
    }

    @Test func aClearShadowCountsAndAnOpaqueGroupFillsNothing() throws {
        let stage = show {
            Circle().fill(.red.shadow(.inner(color: .clear, radius: 2))).shadow(color: .clear, radius: 2)
        }
        #expect(try stage.effectCounts().shadows == 2)
        #expect(try show { Circle().drawingGroup(opaque: true) }.render()[2, 2] == .clear)
    }

    private struct Telling: ProgressViewStyle {
        func makeBody(configuration: Configuration) -> some View {
            Text(configuration.fractionCompleted == nil ? "unknown" : "known")
        }
    }

    @Test func onlyTheSystemsStyleFollowsATimer() throws {
        let timer = ProgressView(timerInterval: Date.now...Date.now + 100_000, countsDown: false) {
            Text("Tea")
        }
        let stage = show { timer }
        stage.advance(by: 25_000)
        #expect(try stage.accessibilityElement("Tea").value == "25%")
        #expect(try show { timer.progressViewStyle(Telling()) }.labels == ["unknown"])
    }

    @Test func aKeyboardPushesABarUpUnlessItIsIgnored() throws {
        func bottom(_ content: some View) throws -> CGFloat {
            let stage = show(200, 400) { content }
            (stage.settings.safeAreaInsets.bottom, stage.settings.keyboardHeight) = (30, 150)
            return try stage.frame(of: "bar").maxY
        }
        let page = Color.blue.safeAreaInset(edge: .bottom) { Box(200, 40).mark("bar") }
        #expect(try bottom(page) == 250 && bottom(page.ignoresSafeArea(.container)) == 250)
        #expect(try bottom(page.ignoresSafeArea(.keyboard)) == 370 && bottom(page.ignoresSafeArea()) == 400)
        #expect(try bottom(TabView { Color.blue.mark("bar").tabItem { Text("A") } }) == 250)
        #expect(try bottom(TabView { Color.blue.tabItem { Text("A").mark("bar") } }) > 300)
    }

    @Test(arguments: [("chevron.backward", true), ("chevron.left", false), ("backward.end.fill", false)])
    func aSymbolMirrorsIfItsNameSaysSo(name: String, mirrors: Bool) throws {
        let stage = show { Image(systemName: name) }
        let picture = try stage.render()
        stage.settings.layoutDirection = .rightToLeft
        #expect(try (stage.render() != picture) == mirrors)
    }

    private struct Counter: View {
        @State private var count: Int = 0

        var body: some View { Text("\(count)").onTapGesture { count += 1 }.mark("count") }
    }

    @Test func aListRowFollowsItsOwnState() throws {
        let stage = show { List { Counter() } }
        try stage.tap("count")
        #expect(try stage.labels == ["1"])
    }

    @Test func boldTextIsWider() throws {
        let stage = show { Text("Weight").mark("text") }
        let width = try stage.frame(of: "text").width
        stage.settings.boldText = true
        #expect(try stage.frame(of: "text").width > width)
    }

    private struct Question: View {
        let log: Log
        @AccessibilityFocusState private var isRead: Bool

        var body: some View {
            Button("Behind") {}
            VStack {
                Text("Sure?").accessibilityFocused($isRead)
                Button("Yes") { AccessibilityNotification.Announcement("Done").post() }
                    .keyboardShortcut(.defaultAction)
                Button("No") { log("no") }.keyboardShortcut(.cancelAction)
            }
            .accessibilityElement(children: .contain).accessibilityAddTraits(.isModal)
            .accessibilityAction(.escape) { log("escape") }
            .onAppear { isRead = true }
        }
    }

    @Test func aDialogOfYourOwnTakesVoiceOverAndShortcuts() throws {
        let (stage, other) = (show { Question(log: log) }, show { Text("Other") })
        #expect(try stage.labels == ["Sure?", "Yes", "No"] && other.labels == ["Other"])
        #expect(try stage.accessibilityElements().map(\.isFocused) == [true, false, false])
        stage.press(key: .escape)
        try stage.accessibilityElement("Yes").escape()
        stage.press(key: .return)
        #expect(
            log.take() == ["no", "escape"] && stage.announcements == ["Done"] && other.announcements == [])
    }
}
