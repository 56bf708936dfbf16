import SwiftUI

/// Lets the keyboard focus its content as a whole. The arrow keys step a value, and Home and End go to
/// its ends. The content is told whether it has the focus.
struct Adjustable<Content: View>: View {
    /// Takes a number of steps, which is infinite for an end.
    let step: (Double) -> Void
    var mirrors: Bool = true
    @ViewBuilder let content: (Bool) -> Content
    @FocusState private var isFocused: Bool
    @Environment(\.layoutDirection) private var direction
    @Environment(\.isEnabled) private var isEnabled

    var body: some View {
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
                guard isEnabled, let count = steps[press.key] else { return .ignored }
                step(count)
                return .handled
            }
    }
}
