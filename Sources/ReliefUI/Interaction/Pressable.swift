import SwiftUI

/// A real button with any look, so that it presses, cancels, scrolls and takes focus as the system's do.
struct Pressable<Content: View>: View {
    let action: @MainActor () -> Void
    @ViewBuilder let content: (ControlState) -> Content

    // The content is the button's label, because that is where the system looks for its name.
    var body: some View {
        Button(action: action) { PressReader(content: content) }
            .buttonStyle(PressReporter())
            .focusEffectDisabled()
    }
}

private struct PressReporter: ButtonStyle {
    func makeBody(configuration: Configuration) -> some View {
        configuration.label.environment(\.isLabelPressed, configuration.isPressed)
    }
}

private struct PressReader<Content: View>: View {
    let content: (ControlState) -> Content
    @Environment(\.isLabelPressed) private var isPressed

    var body: some View { StateReader(isPressed: isPressed, content: content) }
}

private struct PressKey: EnvironmentKey {
    static let defaultValue: Bool = false
}

extension EnvironmentValues {
    fileprivate var isLabelPressed: Bool {
        get { self[PressKey.self] }
        set { self[PressKey.self] = newValue }
    }
}
