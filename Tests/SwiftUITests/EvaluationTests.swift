import ReliefTesting
import SwiftUI
import Testing

/// Which bodies run after a change.
@MainActor
struct EvaluationTests {
    private struct Counter: View {
        let name: String
        let log: Log
        @State private var count = 0

        var body: some View {
            log(name)
            return Button("\(name) \(count)") { count += 1 }.mark(name)
        }
    }

    private struct Reader: View {
        let name: String
        let log: Log
        @Binding var value: Int

        var body: some View {
            log(name)
            return Text("\(name) \(value)")
        }
    }

    private struct Parent: View {
        let log: Log
        @State private var shown = 0
        @State private var passed = 0

        var body: some View {
            log("parent")
            return VStack {
                Button("shown \(shown)") { shown += 1 }.mark("shown")
                Button("passed") { passed += 1 }.mark("passed")
                Counter(name: "a", log: log)
                GeometryReader { _ in Counter(name: "b", log: log) }
                ForEach(["c", "d"], id: \.self) { Counter(name: $0, log: log) }
                Reader(name: "reader", log: log, value: $passed)
            }
            .foregroundStyle(.red)
        }
    }

    private struct Swatch: View {
        let shape: any Shape
        let style: AnyShapeStyle
        let log: Log

        var body: some View {
            log("swatch")
            return AnyShape(shape).fill(style)
        }
    }

    /// A style that counts how often it is compared.
    private struct CountedStyle: ShapeStyle, Equatable {
        nonisolated(unsafe) static var comparisons = 0
        let pass: Int

        static func == (lhs: Self, rhs: Self) -> Bool {
            comparisons += 1
            return true
        }

        func resolve(in environment: EnvironmentValues) -> Color { .red }
    }

    private struct Nest: View {
        @State private var pass = 0

        var body: some View {
            let inner = AnyView(Button("again") { pass += 1 }.mark("again"))
            return (0..<14).reduce(inner) { view, _ in AnyView(view.foregroundStyle(.primary, .secondary)) }
                .foregroundStyle(CountedStyle(pass: pass))
        }
    }

    @Test func nestedForegroundStylesAreNotComparedOverAndOver() throws {
        let stage = Stage(size: CGSize(width: 100, height: 100)) { Nest() }
        try stage.tap("again")
        #expect((1..<500).contains(CountedStyle.comparisons))
    }

    /// A setting that counts how often it is compared.
    private struct Setting: EnvironmentKey, Equatable {
        static let defaultValue = Setting(pass: 0, count: CallCount())
        let pass: Int
        let count: CallCount

        static func == (lhs: Self, rhs: Self) -> Bool {
            lhs.count.calls.add(1, ordering: .relaxed)
            return true
        }
    }

    @Test func theViewsBelowAChangeShareTheirComparisonsOfTheEnvironment() throws {
        let (step, count) = (Knob(0), CallCount())
        let stage = show(100, 400) {
            let pass = step.value
            ForEach(0..<40) { row in Button("\(row)") {}.disabled(false) }
                .transformEnvironment(\.self) { $0[Setting.self] = Setting(pass: pass, count: count) }
                .environment(\.colorScheme, pass == 1 ? .dark : .light)
                .buttonStyle(.plain)
        }
        let pictures = try (0..<4).map {
            step.value = $0
            return try stage.render()
        }
        #expect(pictures[1] != pictures[0] && pictures[2...] == [pictures[0], pictures[0]])
        // Each of the three changes may compare old with new, and new with old.
        #expect((3...6).contains(count.calls.load(ordering: .relaxed)))
    }

    @Test func aTimelineKeepsItsDateUntilTheIntervalHasPassed() throws {
        let step = Knob(0)
        let stage = show(200, 100) {
            TimelineView(.animation(minimumInterval: 1)) { Text("\($0.date.timeIntervalSince1970)") }
                .padding(CGFloat(step.value))
        }
        let first = try stage.labels
        stage.advance(by: 0.5)
        step.value = 1
        #expect(try stage.labels == first)
        stage.advance(by: 0.5)
        #expect(try stage.labels != first)
    }

    @Test func anExistentialIsComparedByWhatItHolds() throws {
        let (log, step) = (Log(), Knob(0))
        let stage = show(100, 100) {
            Swatch(
                shape: step.value < 2 ? Circle().inset(by: 1) : Capsule().inset(by: 1),
                style: AnyShapeStyle(Color.red.shadow(.inner(radius: step.value < 3 ? 1 : 2))), log: log)
        }
        let counts = try (0..<4).map {
            step.value = $0
            _ = try stage.render()
            return log.take().count
        }
        #expect(counts == [1, 0, 1, 1])
    }

    @Test(
        "A change evaluates only the body that read it",
        arguments: [("a", "a"), ("b", "b"), ("d", "d"), ("shown", "parent"), ("passed", "reader")])
    func state(button: String, body: String) throws {
        let log = Log()
        let stage = show(200, 400) { Parent(log: log) }
        let before = try stage.labels
        #expect(log.take().count == 6)
        try stage.tap(button)
        #expect(try stage.labels != before && log.take() == [body])
    }

    @Test func anObservableValueReachesOnlyItsReaders() throws {
        let (first, second, log) = (Knob(0), Knob(0), Log())
        let stage = show {
            Reader(name: "first", log: log, value: first.binding)
            Reader(name: "second", log: log, value: second.binding)
        }
        for step in 1...3 {
            _ = try (stage.labels, log.take())
            second.value = step
            #expect(try stage.labels == ["first 0", "second \(step)"] && log.take() == ["second"])
        }
    }

    private struct Scores {
        var home = 0
        var away = (goals: 0, name: "Away")
        var total: Int {
            get { home + away.goals }
            set { home = newValue - away.goals }
        }
    }

    private struct Match: View {
        let log: Log
        @State private var scores = Scores()

        var body: some View {
            Button("goal") { scores.away.goals += 1 }.mark("goal")
            Button("rename") { scores.away.name += "!" }.mark("rename")
            Reader(name: "home", log: log, value: $scores.home)
            Reader(name: "away", log: log, value: $scores.away.goals)
            Reader(name: "total", log: log, value: $scores.total)
        }
    }

    @Test func aBindingToAStoredPropertyIgnoresTheOthers() throws {
        let log = Log()
        let stage = show { Match(log: log) }
        _ = try (stage.labels, log.take())
        try stage.tap("goal")
        #expect(
            try stage.labels.suffix(3) == ["home 0", "away 1", "total 1"] && log.take() == ["away", "total"])
        try stage.tap("rename")
        #expect(log.take() == ["total"])
    }

    @Test func whatAGeometryReaderDrawsFollowsItsPlaceAndItsContent() throws {
        let (indent, isBlack) = (Knob(0.0), Knob(false))
        let stage = show(100, 10) {
            HStack(spacing: 0) {
                Live { Color.clear.frame(width: indent.value) }
                GeometryReader { _ in isBlack.value ? Color.black : .red }.frame(width: 10).allowsHitTesting(
                    false)
                Spacer(minLength: 0)
            }
        }
        #expect(try stage.render()[5, 5] == .systemRed)
        withAnimation(.linear(duration: 1)) { indent.value = 80 }
        for x in [45, 85, 85] {
            stage.advance(by: 0.5)
            #expect(try stage.render()[x, 5] == .systemRed && stage.render()[5, 5] == .clear)
        }
        isBlack.value = true
        #expect(try stage.render()[85, 5] == .black)
    }

    private struct Scheme: View {
        let log: Log
        @Environment(\.colorScheme) private var scheme

        var body: some View {
            log("scheme")
            return Text(verbatim: "\(scheme)")
        }
    }

    @Test func anEnvironmentValueReachesOnlyItsReaders() throws {
        let log = Log()
        let stage = show {
            Scheme(log: log)
            Counter(name: "a", log: log)
        }
        _ = try (stage.labels, log.take())
        stage.settings.dynamicTypeSize = .xxLarge
        #expect(try stage.labels == ["light", "a 0"] && log.take() == [])
        stage.settings.colorScheme = .dark
        #expect(try stage.labels == ["dark", "a 0"] && log.take() == ["scheme"])
    }

    @Test func aCleanSubtreeKeepsItsSizes() throws {
        let stage = show(200, 4000) {
            Counter(name: "a", log: Log())
            Live { VStack { ForEach(0..<100) { Text("\($0)") } }.fixedSize() }
        }
        _ = try stage.labels
        let first = stage.host.measureCount
        try stage.tap("a")
        #expect(first > 100 && stage.host.measureCount - first < 40)
    }

    @Test func eachChangeHasItsOwnTransaction() throws {
        let (animated, plain) = (Knob(0.0), Knob(0.0))
        let stage = show(10, 20) {
            Live { Box(10, 5).mark("animated").offset(x: animated.value) }
            Live { Box(10, 5).mark("plain").offset(x: plain.value) }
        }
        _ = try stage.render()
        withAnimation(.linear(duration: 1)) { animated.value = 100 }
        plain.value = 100
        stage.advance(by: 0.5)
        #expect(try abs(stage.frame(of: "animated").minX - 50) < 0.01 && stage.frame(of: "plain").minX == 100)
    }

    @Test func aCleanViewMovesWithTheAnimationAroundIt() throws {
        let width = Knob(0.0)
        let stage = show(200, 10) {
            HStack(spacing: 0) {
                Box(width.value, 10)
                Live { Box(10, 10).mark("clean") }
                Spacer()
            }
            .animation(.linear(duration: 1), value: width.value)
        }
        _ = try stage.render()
        width.value = 100
        stage.advance(by: 0.25)
        #expect(try abs(stage.frame(of: "clean").minX - 25) < 0.01)
    }

    @Test func aModifierOnAForEachKeepsItsStateByIdentity() throws {
        let (rows, log) = (Knob(["a"]), Log())
        let stage = show {
            ForEach(rows.value, id: \.self) { Text($0) }.overlay { Counter(name: "n", log: log) }
        }
        try stage.tap("n")
        rows.value = ["b", "a"]
        #expect(try stage.labels == ["b", "n 0", "a", "n 1"])
    }
}
