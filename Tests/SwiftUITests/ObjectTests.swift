import ReliefTesting
import SwiftUI
import Testing

/// Observable objects, stored values, timers and tasks.
@MainActor
struct ObjectTests {
    private final class Model: ObservableObject {
        @Published var isOn = false
        var unpublished = 0

        init(_ log: Log = Log()) { log("made") }
    }

    private struct Owner: View {
        let title: String
        @StateObject var model: Model

        var body: some View {
            Toggle(title, isOn: $model.isOn)
            Heir().environmentObject(model)
            Watcher(model: model)
        }
    }

    private struct Heir: View {
        @EnvironmentObject private var model: Model

        var body: some View { Text(verbatim: "heir \(model.isOn)") }
    }

    private struct Watcher: View {
        @ObservedObject var model: Model

        var body: some View { Text(verbatim: "watcher \(model.isOn) \(model.unpublished)") }
    }

    @Test func anOwnedObjectIsMadeOnceAndReachesAllItsViews() throws {
        let (title, log) = (Knob("a"), Log())
        let stage = show { Owner(title: title.value, model: Model(log)) }
        try stage.accessibilityElement("a").activate()
        title.value = "b"
        #expect(try stage.labels == ["b", "heir true", "watcher true 0"] && log.take() == ["made"])
        #expect(try stage.accessibilityElement("b").value == "1")
    }

    @Test func aChangeThatIsNotPublishedDoesNotShow() throws {
        let model = Model()
        let stage = show { Watcher(model: model) }
        _ = try stage.labels
        model.unpublished = 1
        stage.tap(at: point(1, 1))
        #expect(try stage.labels == ["watcher false 0"])
        model.objectWillChange.send()
        #expect(try stage.labels == ["watcher false 1"])
    }

    @Test func aPublishedPropertySendsItsValueAndEachNewOne() {
        let (model, log) = (Model(), Log())
        let subscription = model.$isOn.map { "\($0) was \(model.isOn)" }.sink { log($0) }
        model.isOn = true
        subscription.cancel()
        model.isOn = false
        #expect(log.take() == ["false was false", "true was false"])
    }

    private struct Countdown: View {
        let timer = Timer.publish(every: 1, on: .main, in: .common).autoconnect()
        @State private var left = 5

        var body: some View {
            Text("\(left)").onReceive(timer) { _ in
                left -= 1
                if left == 0 { timer.upstream.connect().cancel() }
            }
        }
    }

    @Test func aTimerTicksOnTheStagesClockUntilItIsCancelled() throws {
        let stage = show { Countdown() }
        stage.advance(by: 2.5)
        #expect(try stage.labels == ["3"] && stage.isAnimating)
        stage.advance(by: 0.5)
        #expect(try stage.labels == ["2"])
        stage.advance(by: 1e6)
        #expect(try stage.labels == ["0"] && !stage.isAnimating)
    }

    @Test func aSubscriptionEndsWithItsView() throws {
        let (isShown, log, name) = (Knob(true), Log(), Notification.Name(UUID().uuidString))
        let stage = show {
            if isShown.value {
                Box(5, 5).onReceive(NotificationCenter.default.publisher(for: name)) { _ in log("heard") }
            }
        }
        for value in [true, false] {
            isShown.value = value
            _ = try stage.render()
            NotificationCenter.default.post(name: name, object: nil)
        }
        #expect(log.take() == ["heard"])
    }

    private enum Size: String { case small, large }

    private struct Stored: View {
        let name: String
        @AppStorage("count") private var count = 0
        @AppStorage("size") private var size = Size.small
        @AppStorage("note") private var note: String?

        var body: some View {
            Button("\(count) \(size.rawValue) \(note ?? "none")") { count += 1 }.mark(name)
        }
    }

    @Test func storedValuesAreSharedByKeyWithinOneStageOnly() throws {
        let stage = show {
            Stored(name: "a")
            Stored(name: "b")
        }
        try stage.tap("a")
        stage.appStorage.merge(["size": "large", "note": "hi"]) { $1 }
        #expect(try stage.labels == ["1 large hi", "1 large hi"] && stage.appStorage["count"] as? Int == 1)
        #expect(try show { Stored(name: "a") }.labels == ["0 small none"])
        #expect(UserDefaults.standard.object(forKey: "count") == nil)
    }

    private struct Padded: View {
        @AppStorage("ratings") private var ratings = ""

        init(to length: Int) {
            ratings = ratings.padding(toLength: max(length, ratings.count), withPad: "0", startingAt: 0)
        }

        var body: some View { Text(ratings) }
    }

    @Test func whatAnInitializerStoresLastsInItsOwnStage() throws {
        let root = Stage(size: CGSize(width: 100, height: 100)) { Padded(to: 4) }
        #expect(try root.labels == ["0000"] && show { Padded(to: 2) }.labels == ["00"])
    }

    private struct Loader: View {
        let page: Int
        @State private var text = "waiting"

        var body: some View {
            Text(text).task(id: page) {
                await Task.yield()
                text = "page \(page)"
            }
        }
    }

    @Test func aTaskRunsOnAppearingAndAgainForANewValue() async throws {
        let page = Knob(1)
        let stage = show { Loader(page: page.value) }
        #expect(try stage.labels == ["waiting"])
        await stage.settle()
        #expect(try stage.labels == ["page 1"])
        page.value = 2
        await stage.settle()
        #expect(try stage.labels == ["page 2"])
    }

    @Test func aTaskIsCancelledWhenItsViewGoes() async throws {
        let (isShown, log) = (Knob(true), Log())
        let stage = show {
            if isShown.value {
                Box(5, 5).task { @MainActor in
                    log("started")
                    isShown.value = false
                    try? await Task.sleep(for: .seconds(1000))
                    log("cancelled \(Task.isCancelled)")
                }
            }
        }
        await stage.settle()
        #expect(log.take() == ["started", "cancelled true"])
    }

    @Test func storedEnumsAndOptionalsSurviveTheirView() throws {
        enum Size: String { case small, large }
        struct Settings: View {
            @AppStorage("size") private var size = Size.small
            @AppStorage("note") private var note: String?
            @SceneStorage("page") private var page = 0

            var body: some View {
                Button("\(size) \(note ?? "none") \(page)") {
                    (size, note, page) = (.large, note == nil ? "set" : nil, page + 1)
                }
                .mark("next")
            }
        }
        let copy = Knob(0)
        let stage = show { Settings().id(copy.value) }
        try stage.tap("next")
        copy.value = 1
        #expect(try stage.labels == ["large set 1"])
        try stage.tap("next")
        #expect(try stage.labels == ["large none 2"])
    }
}
