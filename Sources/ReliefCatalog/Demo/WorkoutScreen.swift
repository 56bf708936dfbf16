import ReliefUI
import SwiftUI

/// A round of four timed exercises.
struct Workout {
    struct Exercise {
        let name: String
        let symbol: String
        let advice: String
        var effort: Int = 0
        var rounds: Int = 0
    }

    static let duration: TimeInterval = 30

    var exercises: [Exercise] = [
        Exercise(name: "Sprint", symbol: "figure.run", advice: "Short steps, quick arms.", effort: 3),
        Exercise(name: "Row", symbol: "figure.rower", advice: "Legs first, then the back."),
        Exercise(name: "Climb", symbol: "figure.hiking", advice: "Push through the heel."),
        Exercise(name: "Stretch", symbol: "figure.yoga", advice: "Breathe out as you reach."),
    ]
    var page: Int = 0 { didSet { if page != oldValue { stop() } } }
    private(set) var remaining: TimeInterval = Workout.duration
    private(set) var isRunning: Bool = false
    private var lastTick: Date?

    mutating func startOrPause() {
        isRunning.toggle()
        lastTick = nil
    }

    mutating func tick(at date: Date) {
        guard isRunning else { return }
        remaining -= date.timeIntervalSince(lastTick ?? date)
        lastTick = date
        guard remaining <= 0 else { return }
        exercises[page].rounds += 1
        stop()
    }

    private mutating func stop() {
        (isRunning, remaining) = (false, Self.duration)
    }
}

struct WorkoutScreen: View {
    @Binding var workout: Workout
    @State private var showsHistory: Bool = false

    var body: some View {
        ReliefScreen {
            if showsHistory { history } else { exercise }
            Button(showsHistory ? LocalizedStringKey("Back") : LocalizedStringKey("History")) {
                showsHistory.toggle()
            }
            .buttonStyle(.embossed)
        } header: {
            ReliefHeader(page: $workout.page, count: workout.exercises.count) { Text(current.name) }
        }
    }

    private var current: Workout.Exercise { workout.exercises[workout.page] }

    @ViewBuilder
    private var exercise: some View {
        countdown
        Text(current.advice).foregroundStyle(.reliefSecondaryText).multilineTextAlignment(.center)
            .reliefDecoration()
        ReliefButton(workout.isRunning ? "Pause" : "Start") { workout.startOrPause() }
        ReliefRating("Effort", value: $workout.exercises[workout.page].effort)
    }

    private var countdown: some View {
        TimelineView(.animation(minimumInterval: 0.1, paused: !workout.isRunning)) {
            context in
            ProgressView(value: workout.remaining, total: Workout.duration) {
                EmptyView()
            } currentValueLabel: {
                clock
            }
            .progressViewStyle(.reliefCircular)
            .controlSize(.extraLarge)
            .accessibilityLabel(Text("Time left"))
            .onChange(of: context.date) { _, now in workout.tick(at: now) }
        }
    }

    private var clock: some View {
        VStack(spacing: 0) {
            Image(systemName: current.symbol).font(.system(size: 52)).foregroundStyle(.reliefAccentText)
                .accessibilityHidden(true)
            Text(verbatim: String(format: "0:%02d", Int(workout.remaining.rounded(.up))))
                .font(Font.system(size: 48, weight: Font.Weight.bold))
        }
        .frame(width: 136, height: 136)
    }

    private var history: some View {
        GroupBox("This week") {
            ForEach(workout.exercises, id: \.name) { exercise in
                HStack {
                    Label(exercise.name, systemImage: exercise.symbol).frame(
                        maxWidth: .infinity, alignment: .leading)
                    ReliefBadge("\(exercise.rounds)", kind: exercise.rounds > 0 ? .accent : .neutral)
                }
                .padding(.vertical, 6)
                .accessibilityElement(children: .combine)
            }
        }
    }
}
