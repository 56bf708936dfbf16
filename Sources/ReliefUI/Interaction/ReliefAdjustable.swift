import SwiftUI

/// Lets the keyboard focus its content as a whole. The arrow keys step a value, ten times with Shift, and
/// Home and End go to its ends. On a TV, left and right step it, and on a watch the crown does.
/// The content is told whether it has the focus.
///
/// ```swift
/// ReliefAdjustable(step: { value.step(by: $0) }) { isFocused in track(isFocused: isFocused) }
/// ```
public struct ReliefAdjustable<Content: View>: View {
    private let step: (Double) -> Void
    private let mirrors: Bool
    private let content: (Bool) -> Content
    @FocusState private var isFocused: Bool
    @Environment(\.layoutDirection) private var direction
    @Environment(\.isEnabled) private var isEnabled

    /// Creates the view.
    ///
    /// - Parameters:
    ///   - step: Moves the value by a number of steps, which is infinite for an end.
    ///   - mirrors: Whether the left and right arrows trade places in a right-to-left language.
    ///   - content: The control, given whether it has the focus.
    public init(
        step: @escaping (Double) -> Void, mirrors: Bool = true,
        @ViewBuilder content: @escaping (Bool) -> Content
    ) {
        self.step = step
        self.mirrors = mirrors
        self.content = content
    }

    /// The content and behavior of the view.
    public var body: some View {
        let forward: Double = mirrors && direction == .rightToLeft ? -1 : 1
        let steps: [StepKey: Double] = [
            .right: forward, .left: -forward, .up: 1, .down: -1, .home: -.infinity, .end: .infinity,
        ]
        // With the default interactions a Mac would focus it on a click, and when its window opens.
        return content(isFocused && isEnabled)
            .focusable(isEnabled, interactions: FocusInteractions.activate)
            .focused($isFocused)
            .focusEffectDisabled()
            .onStepKey(steps) { count, isShifted in
                if isEnabled { step(isShifted ? count * 10 : count) }
                return isEnabled
            }
            #if os(tvOS) || os(watchOS)
                .modifier(RemoteSteps(forward: forward, step: step) { isFocused = true })
            #endif
    }
}
