import ReliefTesting
import SwiftUI
import Testing

@MainActor
struct SystemControlTests {
    private let log = Log()
    /// Noon on Wednesday, 15 January 2025, in Greenwich.
    private let noon = Date(timeIntervalSince1970: 1_736_942_400)

    @Test(arguments: [LayoutDirection.leftToRight, .rightToLeft])
    func aDragOfASliderIsOneEdit(direction: LayoutDirection) {
        let level = Knob(0.0)
        let stage = show(127) { Slider(value: level.binding) { log("\($0)") } }
        stage.settings.layoutDirection = direction
        stage.drag(from: point(60, 100), to: point(38.5, 100))
        #expect(level.value == (direction == .leftToRight ? 0.25 : 0.75))
        #expect(log.take() == ["true", "false"])
    }

    @Test func aStepperStopsAtItsBounds() throws {
        let count = Knob(1)
        let stage = show { Stepper("Guests", value: count.binding, in: 0...4, step: 2) }
        for expected in [3, 4, 4] {
            stage.tap(at: point(180, 100))
            #expect(count.value == expected)
        }
        try stage.accessibilityElement("Guests").adjust(.decrement)
        #expect(try stage.accessibilityElement("Guests").value == "2")
        stage.press(key: .tab)
        stage.press(key: .downArrow)
        #expect(count.value == 0)
    }

    @Test func aStepperNeverOverflows() throws {
        let count = Knob<UInt8>(1)
        let stage = show { Stepper("Count", value: count.binding, step: 200) }
        for (direction, expected): (AccessibilityAdjustmentDirection, UInt8) in [
            (.decrement, 0), (.increment, 200), (.increment, 255),
        ] {
            try stage.accessibilityElement("Count").adjust(direction)
            #expect(count.value == expected)
        }
    }

    @Test func aDateIsChangedByTouchKeysAndVoiceOverWithinItsRange() throws {
        let date = Knob(noon)
        let stage = show(393) {
            DatePicker("Due", selection: date.binding, in: ...(noon + 2 * 86_400), displayedComponents: .date)
                .environment(\.timeZone, .gmt)
        }
        stage.tap(at: point(385, 100))
        #expect(try stage.accessibilityElements().map(\.value) == ["Jan 16, 2025"])
        stage.press(key: .tab)
        for _ in 0..<3 { stage.press(key: .upArrow) }
        try stage.accessibilityElement("Due").adjust(.decrement)
        #expect(date.value == noon + 86_400)
    }

    @Test func aMonthPutsDaysUnderTheirWeekdays() throws {
        let date = Knob(noon)
        let stage = show(350, 400) {
            DatePicker("Due", selection: date.binding).datePickerStyle(.graphical).environment(
                \.timeZone, .gmt)
        }
        #expect(try stage.accessibilityElement("January 1").frame.midX == 175)
        #expect(try abs(stage.accessibilityElement("WED").frame.midX - 175) < 1e-6)
        try stage.accessibilityElement("January 31").activate()
        #expect(date.value == noon + 16 * 86_400)
    }

    @Test func linksAreRecordedUnlessAHandlerKeepsThem() throws {
        let url = try #require(URL(string: "https://example.com"))
        let stage = show {
            Link("Open", destination: url)
            Link("Kept", destination: url).environment(\.openURL, OpenURLAction { _ in .handled })
        }
        for link in try stage.accessibilityElements() where link.traits.contains(.isLink) { link.activate() }
        #expect(stage.openedURLs == [url])
    }

    @Test func voiceOverObeysModalsPrioritiesAndNamedActions() throws {
        let isModal = Knob(false)
        let stage = show {
            Text("a").accessibilityAction(named: "Archive") { log("archived") }
            VStack {
                Text("b")
                Text("c").accessibility(sortPriority: 1)
            }
            .accessibilityElement(children: .contain).accessibilityAddTraits(isModal.value ? .isModal : [])
        }
        #expect(try stage.labels == ["a", "c", "b"])
        try stage.accessibilityElement("a").perform("Archive")
        #expect(log.take() == ["archived"])
        isModal.value = true
        #expect(try stage.labels == ["c", "b"])
    }

    @Test(arguments: [(0.0, 70.0), (1, 20)])
    func aFlickIsPredictedToGoOn(rest: TimeInterval, end: Double) {
        let predicted = Knob(0.0)
        let stage = show {
            Color.red.gesture(DragGesture().onEnded { predicted.value = $0.predictedEndTranslation.width })
        }
        stage.press(at: point(10, 10))
        stage.advance(by: 0.1)
        stage.move(to: point(30, 10))
        stage.advance(by: rest)
        stage.release()
        #expect(abs(predicted.value - end) < 1e-6)
    }

    @Test func sizeClassesAndCategoriesFollowTheDevice() throws {
        struct Probe: View {
            @Environment(\.horizontalSizeClass) private var width
            @Environment(\.sizeCategory) private var category

            var body: some View { Text(verbatim: "\(width == .compact) \(category)") }
        }
        let stage = show { Probe() }
        #expect(try stage.labels == ["true large"])
        stage.size.width = 1024
        stage.settings.dynamicTypeSize = .accessibility1
        #expect(try stage.labels == ["false accessibilityMedium"])
    }

    @Test func offsetsMoveAndRemove() {
        var letters = Array("abcde")
        letters.move(fromOffsets: [0, 4], toOffset: 3)
        #expect(String(letters) == "bcaed")
        letters.remove(atOffsets: [1, 3])
        #expect(String(letters) == "bad")
    }

    @Test func anInlinePickerHasARowForEachOption() throws {
        let size = Knob("S")
        let stage = show(320, 480) {
            Form {
                Picker("Size", selection: size.binding) { ForEach(["S", "M"], id: \.self) { Text($0) } }
                    .pickerStyle(.inline)
            }
        }
        try stage.touch("M")
        let selected = try stage.accessibilityElements().filter { $0.traits.contains(.isSelected) }
        #expect(size.value == "M" && selected.map(\.label) == ["M"])
    }

    @Test func aMenuInAStyleOfItsOwnStillOpens() throws {
        struct Wide: MenuStyle {
            func makeBody(configuration: Configuration) -> some View {
                Menu(configuration).frame(width: 150).mark("menu")
            }
        }
        let log = Log()
        let stage = show(320, 480) { Menu("More") { Button("Copy") { log("copy") } }.menuStyle(Wide()) }
        #expect(try stage.frame(of: "menu").width == 150)
        try stage.touch("More")
        try stage.touch("Copy")
        #expect(try stage.labels == ["More"] && log.take() == ["copy"])
    }

    @Test func aDisclosureGroupOpensAndCloses() throws {
        let stage = show { DisclosureGroup("Details") { Text("Inside") } }
        try stage.touch("Details")
        #expect(try stage.labels == ["Details", "Inside"])
        try stage.touch("Details")
        stage.advance(by: 1)
        #expect(try stage.labels == ["Details"])
    }

    @Test func aStepperOfADecimalStopsAtItsBounds() throws {
        let (value, log) = (Knob(0.5), Log())
        let stage = show(320) {
            Stepper("Mix", value: value.binding, in: 0...1, step: 0.4, format: .percent) { log("\($0)") }
        }
        let values = try [AccessibilityAdjustmentDirection.increment, .increment, .increment].map {
            try stage.accessibilityElement("Mix").adjust($0)
            return value.value
        }
        #expect(values == [0.9, 1, 1] && log.take().prefix(2) == ["true", "false"])
    }
}
