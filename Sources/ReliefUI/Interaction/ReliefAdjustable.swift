import SwiftUI

/// Lets the keyboard focus its content as a whole. The arrow keys step a value, ten times with Shift, and
/// Home and End go to its ends. The content is told whether it has the focus.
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
        let steps: [KeyEquivalent: Double] = [
            .rightArrow: forward, .leftArrow: -forward, .upArrow: 1, .downArrow: -1, .home: -.infinity,
            .end: .infinity,
        ]
        // With the default interactions a Mac would focus it on a click, and when its window opens.
        return content(isFocused && isEnabled)
            .focusable(isEnabled, interactions: FocusInteractions.activate)
            .focused($isFocused)
            .focusEffectDisabled()
            .onKeyPress(keys: Set(steps.keys)) { press in
                guard isEnabled, !press.isShortcut, let count = steps[press.key] else { return .ignored }
                step(press.modifiers.contains(.shift) ? count * 10 : count)
                return .handled
            }
    }
}

extension KeyPress {
    /// Whether the key is meant for the app or the system, as Command and an arrow is.
    var isShortcut: Bool { !modifiers.isDisjoint(with: [.command, .control]) }
}
