import SwiftUI

/// Gives its content a phase that runs from 0 to 1 over and over, and stays at 0 under Reduce Motion.
///
/// A timeline drives it. A repeating animation would also catch any change of layout, and move the view.
struct Cycle<Content: View>: View {
    let period: TimeInterval
    let isRunning: Bool
    @ViewBuilder let content: (Double) -> Content
    @State private var start: Date?
    @Environment(\.accessibilityReduceMotion) private var reduceMotion: Bool

    var body: some View {
        let runs: Bool = isRunning && !reduceMotion
        return TimelineView(.animation(minimumInterval: nil, paused: !runs)) {
            (context: TimelineViewDefaultContext) in
            let turns: Double = runs ? context.date.timeIntervalSince(start ?? context.date) / period : 0
            content(turns - turns.rounded(.down)).onAppear { start = context.date }
        }
    }
}

/// Gives its content a strength that breathes between 1 and 0.4, or stays at 1.
struct Pulse<Content: View>: View {
    let isActive: Bool
    @ViewBuilder let content: (Double) -> Content

    var body: some View {
        Cycle(period: 2.4, isRunning: isActive) { (phase: Double) in content(0.7 + 0.3 * cos(2 * .pi * phase))
        }
    }
}
