import SwiftUI

/// Gives its content a phase that runs from 0 to 1 over and over, and stays at 0 under Reduce Motion.
///
/// A timeline drives it. A repeating animation would also catch any change of layout, and move the view.
struct Cycle<Content: View>: View {
    let period: TimeInterval
    let isRunning: Bool
    @ViewBuilder let content: (Double) -> Content
    @State private var start: Date?
    @Environment(\.accessibilityReduceMotion) private var reduceMotion

    var body: some View {
        let runs = isRunning && !reduceMotion
        return TimelineView(.animation(minimumInterval: nil, paused: !runs)) { context in
            let turns = runs ? context.date.timeIntervalSince(start ?? context.date) / period : 0
            content(turns - turns.rounded(.down)).onAppear { start = context.date }
        }
    }
}
