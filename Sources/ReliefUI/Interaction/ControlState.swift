import SwiftUI

/// Whether a control is enabled, pressed, under the pointer and focused.
struct ControlState: Equatable {
    var isEnabled: Bool = true
    var isPressed: Bool = false
    var isHovered: Bool = false
    var isFocused: Bool = false

    /// The state for a part of the control that does not carry the focus ring.
    var unfocused: ControlState {
        ControlState(isEnabled: isEnabled, isPressed: isPressed, isHovered: isHovered)
    }

    /// The color of the control's label.
    var text: ReliefColor { isEnabled ? .reliefText : .reliefSecondaryText }
}

/// Gives its content a control's state, animates changes to it and plays the haptic of a press.
struct StateReader<Content: View>: View {
    let isPressed: Bool
    var animation: Animation = .easeOut(duration: 0.12)
    @ViewBuilder let content: (ControlState) -> Content
    @State private var isHovered: Bool = false
    @Environment(\.isEnabled) private var isEnabled
    @Environment(\.isFocused) private var isFocused

    var body: some View {
        let state = ControlState(
            isEnabled: isEnabled, isPressed: isEnabled && isPressed, isHovered: isEnabled && isHovered,
            isFocused: isEnabled && isFocused)
        return content(state)
            .motion(animation, value: state)
            .onHover { isInside in isHovered = isInside }
            .sensoryFeedback(SensoryFeedback.impact(weight: .light), trigger: state.isPressed) {
                _, isDown in isDown
            }
    }
}
