import ReliefTesting
import SwiftUI
import Synchronization
import Testing

@MainActor
struct StateTests {
    private struct Counter: View {
        let name: String
        @State private var count = 0

        var body: some View { Button("\(name) \(count)") { count += 1 }.mark(name) }
    }

    @Test func aTapChangesStateLayoutAndPixels() throws {
        let width = Knob(10.0)
        let stage = show {
            Button("Add") { width.value += 10 }.mark("add")
            Box(width.value, 10).mark("bar")
        }
        try stage.tap("add")

        let bar = try stage.frame(of: "bar")
        #expect(bar.width == 20)
        #expect(try stage.render()[Int(bar.minX) + 1, Int(bar.midY)] == .systemRed)
    }

    @Test func stateLastsAsLongAsIdentity() throws {
        let flag = Knob(false)
        let stage = show(200, 400) {
            if flag.value { Text("new") }
            Counter(name: "kept").padding(flag.value ? 1 : 0)
            if flag.value { Counter(name: "branch") } else { Counter(name: "branch") }
            Counter(name: "id").id(flag.value)
            flag.value ? AnyView(Counter(name: "type").padding()) : AnyView(Counter(name: "type"))
            (flag.value ? AnyLayout(HStackLayout()) : AnyLayout(VStackLayout())) { Counter(name: "layout") }
        }
        for name in ["kept", "branch", "id", "type", "layout"] { try stage.tap(name) }
        flag.value = true
        #expect(try stage.labels == ["new", "kept 1", "branch 0", "id 0", "type 0", "layout 1"])
        flag.value = false
        #expect(try stage.labels == ["kept 1", "branch 0", "id 0", "type 0", "layout 1"])
    }

    @Test func stateFollowsRowsAndRepeatedRowsHaveTheirOwn() throws {
        let rows = Knob(["a", "b"])
        let stage = show { ForEach(rows.value, id: \.self) { Counter(name: $0) } }
        try stage.tap("a")
        rows.value = ["b", "a", "a", "a"]
        #expect(try stage.labels == ["b 0", "a 1", "a 0", "a 0"])
    }

    private struct Row: Identifiable {
        let id: String
        var isOn = false
    }

    @Test func rowBindingsWriteThroughAndSurviveRemoval() throws {
        let rows = Knob([Row(id: "a"), Row(id: "b")])
        let stage = show {
            ForEach(rows.binding) { $row in
                Toggle(row.id, isOn: $row.isOn).onDisappear { row.isOn = true }
            }
        }
        try stage.accessibilityElement("b").activate()
        #expect(rows.value.map(\.isOn) == [false, true])
        rows.value.removeLast()
        #expect(try stage.labels == ["a"])
        #expect(rows.value.map(\.isOn) == [false])
    }

    @Test func bindingsFromClosuresAndConstants() throws {
        let log = Log()
        let stage = show {
            Toggle("closure", isOn: Binding(get: { false }, set: { log("\($0)") }))
            Toggle("constant", isOn: .constant(true))
        }
        for element in try stage.accessibilityElements() { element.activate() }
        #expect(log.take() == ["true"])
        #expect(try stage.accessibilityElements().map(\.value) == ["0", "1"])
    }

    private struct Inherited: View {
        @Environment(Knob<String>.self) private var name
        @Environment(Knob<Int>.self) private var missing: Knob<Int>?
        @Environment(\.colorScheme) private var scheme
        @ScaledMetric private var side = 34

        var body: some View { Text(verbatim: "\(name.value) \(missing == nil) \(scheme) \(side)") }
    }

    @Test func theEnvironmentCarriesObjectsSettingsAndTextSize() throws {
        let name = Knob("a")
        let stage = show {
            Group {
                Inherited()
                Inherited().environment(\.colorScheme, .light).dynamicTypeSize(...DynamicTypeSize.xLarge)
            }
            .environment(name)
        }
        #expect(try stage.labels == ["a true light 34.0", "a true light 34.0"])
        name.value = "b"
        stage.settings.colorScheme = .dark
        stage.settings.dynamicTypeSize = .accessibility5
        #expect(try stage.labels == ["b true dark 106.0", "b true light 38.0"])
    }

    @propertyWrapper
    private struct Doubled: DynamicProperty {
        @State private var base = 1
        private var doubled = 0

        var wrappedValue: Int {
            get { doubled }
            nonmutating set { base = newValue }
        }

        mutating func update() { doubled = base * 2 }
    }

    private struct Doubling: ViewModifier {
        @Doubled private var value

        func body(content: Content) -> some View {
            content.accessibilityValue("\(value)").onTapGesture { value = value }
        }
    }

    private enum Choice: View {
        case word(String)

        var body: some View { if case .word(let word) = self { Text(word) } }
    }

    @Test func customPropertiesWorkInModifiers() throws {
        let stage = show { Choice.word("x").modifier(Doubling()) }
        stage.tap(at: point(100, 100))
        stage.tap(at: point(100, 100))
        #expect(try stage.accessibilityElement("x").value == "8")
    }

    @Test func lifecycleActionsRunOnceEach() throws {
        let (value, log) = (Knob(1.0), Log())
        let stage = show {
            if value.value != 0 {
                Text("x").onAppear { log("in") }.onDisappear { log("out") }
                    .onChange(of: value.value, initial: true) { log("\($0) \($1)") }
            }
        }
        func entries(after new: Double) throws -> [String] {
            value.value = new
            _ = try stage.labels
            return log.take().sorted()
        }
        #expect(try entries(after: 1) == ["1.0 1.0", "in"])
        #expect(try entries(after: 1) == [])
        #expect(try entries(after: .nan) == ["1.0 nan"])
        #expect(try entries(after: .nan) == [])
        #expect(try entries(after: 0) == ["out"])
    }

    @Test("A host says when it needs a frame, and what changed while it slept starts on the new time")
    func aSleepingHostIsWoken() throws {
        let x = Knob(0.0)
        let wakes = Mutex(0)
        let stage = show(10, 10) { Box(10, 10).mark("box").offset(x: x.value) }
        stage.host.onChange { wakes.withLock { $0 += 1 } }
        _ = try stage.render()
        #expect(wakes.withLock { $0 } == 0)

        withAnimation(.linear(duration: 1)) { x.value = 100 }
        #expect(wakes.withLock { $0 } == 1)
        stage.host.setClock(to: 60)
        stage.advance(by: 0.5)
        #expect(try abs(stage.frame(of: "box").minX - 50) < 0.01)
    }

    @Test func nothingIsEvaluatedWhileNothingChanges() throws {
        let stage = show { Counter(name: "a") }
        _ = try stage.render()
        let before = stage.host.frameNumber
        stage.advance(by: 5)
        stage.hover(at: point(3, 3))
        _ = try stage.render()
        #expect(stage.host.frameNumber == before)
        #expect(!stage.isAnimating)

        try stage.tap("a")
        _ = try stage.render()
        #expect(stage.host.frameNumber > before)
    }
}
