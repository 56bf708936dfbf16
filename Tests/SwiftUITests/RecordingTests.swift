import ReliefTesting
import SwiftUI
import Synchronization
import Testing

/// What stays in one place while something else changes is played from a recording, and must still be alive.
@MainActor
struct RecordingTests {
    /// A view over a counter that changes by itself.
    @MainActor
    private struct Bystander {
        let stage: Stage
        private let tick = Knob(0)

        init(@ViewBuilder _ content: @escaping () -> some View) {
            stage = show(100, 100) { [tick] in
                VStack(spacing: 0) {
                    Live(content: content).frame(width: 100, height: 50)
                    Live { Color(white: Double(tick.value % 2)) }
                }
            }
        }

        /// Runs enough passes for the view to be recorded and played.
        func rest() throws {
            for _ in 0..<4 {
                tick.value += 1
                _ = try stage.render()
            }
        }
    }

    private struct Counted: Shape {
        let tally: CallCount

        func path(in rect: CGRect) -> Path {
            tally.calls.add(1, ordering: .relaxed)
            return Path(rect)
        }
    }

    private struct Lamp: View {
        @State private var isOn = false

        var body: some View { (isOn ? Color.red : .black).onTapGesture { isOn.toggle() } }
    }

    private struct Total: PreferenceKey {
        static let defaultValue = 0

        static func reduce(value: inout Int, nextValue: () -> Int) { value += nextValue() }
    }

    @Test func aShapeAtRestIsNotAskedForItsPathAgain() throws {
        let tally = CallCount()
        let scene = Bystander { Counted(tally: tally).fill(.red) }
        try scene.rest()
        let asked = tally.calls.load(ordering: .relaxed)
        try scene.rest()
        #expect(asked > 0 && tally.calls.load(ordering: .relaxed) == asked)
        #expect(try scene.stage.render()[50, 25] == .systemRed)
    }

    @Test func aValueThatAGeometryReaderReadsStillReachesIt() throws {
        let isBlack = Knob(false)
        let scene = Bystander { GeometryReader { _ in isBlack.value ? Color.black : .red } }
        for expected in [Pixel.black, .systemRed, .black] {
            try scene.rest()
            isBlack.value.toggle()
            #expect(try scene.stage.render()[50, 25] == expected)
        }
    }

    @Test func stateInsideAGeometryReaderIsKeptAndStillTakesTaps() throws {
        let scene = Bystander { GeometryReader { _ in Lamp() } }
        for expected in [Pixel.systemRed, .black, .systemRed] {
            try scene.rest()
            scene.stage.tap(at: point(50, 25))
            try scene.rest()
            #expect(try scene.stage.render()[50, 25] == expected)
        }
    }

    @Test func aTimelineInsideAGeometryReaderKeepsTime() throws {
        let scene = Bystander {
            GeometryReader { _ in
                TimelineView(.periodic(from: .now, by: 1)) { Text("\($0.date.timeIntervalSince1970)") }
            }
        }
        var seen: Set<[String]> = []
        for _ in 0..<3 {
            try scene.rest()
            scene.stage.advance(by: 1)
            seen.insert(try scene.stage.labels)
        }
        #expect(seen.count == 3)
    }

    @Test func aPreferenceCountsOnceHoweverOftenItIsPlayed() throws {
        let (other, log) = (Knob(1), Log())
        let stage = show {
            VStack {
                Live { Box(10, 10).preference(key: Total.self, value: 100) }
                Live { Box(10, 10).preference(key: Total.self, value: other.value) }
            }
            .onPreferenceChange(Total.self) { log("\($0)") }
        }
        for step in 1...5 {
            other.value = step
            _ = try stage.render()
            #expect(log.take() == ["\(100 + step)"])
        }
    }

    @Test func aHeldButtonStaysHeldAndFiresOnRelease() throws {
        let log = Log()
        let scene = Bystander { Button("go") { log("go") } }
        try scene.rest()
        scene.stage.press(at: point(50, 25))
        try scene.rest()
        scene.stage.release()
        #expect(try log.take() == ["go"] && scene.stage.labels == ["go"])
    }

    @Test func aViewAtRestNeitherAppearsAgainNorDisappears() throws {
        let (isShown, log) = (Knob(true), Log())
        let scene = Bystander {
            if isShown.value { Box(10, 10).onAppear { log("appear") }.onDisappear { log("disappear") } }
        }
        try scene.rest()
        #expect(log.take() == ["appear"])
        isShown.value = false
        try scene.rest()
        #expect(log.take() == ["disappear"])
    }

    @Test func aChangeOfAppearanceReachesAViewAtRest() throws {
        let scene = Bystander { Color.primary }
        try scene.rest()
        scene.stage.settings.colorScheme = .dark
        #expect(try scene.stage.render()[50, 25] == Pixel(red: 255, green: 255, blue: 255))
    }

    @Test func recordingsDoNotKeepTheirStageAlive() throws {
        weak var host: ViewHost?
        weak var held: CallCount?
        do {
            let tally = CallCount()
            let scene = Bystander { GeometryReader { _ in Button(action: {}) { Counted(tally: tally) } } }
            (host, held) = (scene.stage.host, tally)
            try scene.rest()
        }
        #expect(host == nil && held == nil)
    }
}
