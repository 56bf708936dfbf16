import SwiftUI

/// A real button with any look, so that it presses, cancels, scrolls and takes focus as the system's do.
struct Pressable<Content: View>: View {
    let action: @MainActor () -> Void
    @ViewBuilder let content: (ControlState) -> Content

    private struct Style: ButtonStyle {
        let content: (ControlState) -> Content

        func makeBody(configuration: Configuration) -> some View {
            StateReader(isPressed: configuration.isPressed, content: content)
        }
    }

    var body: some View {
        Button(action: action) { EmptyView() }
            .buttonStyle(Style(content: content))
            .focusEffectDisabled()
    }
}
