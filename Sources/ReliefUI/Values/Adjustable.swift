import SwiftUI

/// Makes its content one stop for the keyboard, where the arrow keys step a value and Home and End go to
/// its ends. The content is told whether it has the focus.
struct Adjustable<Content: View>: View {
    /// Takes a number of steps, which is infinite for an end.
    let step: (Double) -> Void
    var mirrors: Bool = true
    @ViewBuilder let content: (Bool) -> Content
    @FocusState private var isFocused: Bool
    @Environment(\.layoutDirection) private var direction: LayoutDirection
    @Environment(\.isEnabled) private var isEnabled: Bool

    var body: some View {
        let forward: Double = mirrors && direction == .rightToLeft ? -1 : 1
        let steps: [KeyEquivalent: Double] = [
            .rightArrow: forward, .leftArrow: -forward, .upArrow: 1, .downArrow: -1, .home: -.infinity,
            .end: .infinity,
        ]
        return content(isFocused && isEnabled)
            .focusable(isEnabled)
            .focused($isFocused)
            .focusEffectDisabled()
            .onKeyPress(keys: Set(steps.keys)) { (press: KeyPress) -> KeyPress.Result in
                guard isEnabled, let count: Double = steps[press.key] else { return .ignored }
                step(count)
                return .handled
            }
    }
}

extension View {
    /// Has VoiceOver, Voice Control and UI tests find a standard slider here, which speaks the real value.
    func standardSlider(for value: ScaledValue, label: some View, onEditingChanged: @escaping (Bool) -> Void)
        -> some View
    {
        let notches: Double = value.scale.notches
        let place: Binding<Double> = Binding<Double>(
            get: { value.fraction * notches }, set: { (notch: Double) in value.move(to: notch / notches) })
        return accessibilityRepresentation {
            Slider(
                value: place, in: 0...notches, step: 1, label: { label }, onEditingChanged: onEditingChanged
            )
            .accessibilityValue(value.text)
        }
    }

    /// Has VoiceOver find one element here, whose value steps up and down with a swipe.
    func adjustableElement(label: some View, value: Text, step: @escaping (Double) -> Void) -> some View {
        accessibilityRepresentation {
            HStack { label }
                .accessibilityElement(children: .combine)
                .accessibilityValue(value)
                .accessibilityAdjustableAction { (direction: AccessibilityAdjustmentDirection) in
                    step(direction == .increment ? 1 : -1)
                }
        }
    }
}
