import SwiftUI

extension View {
    /// Asks a question on a panel over the whole screen, as `alert` does.
    ///
    /// ```swift
    /// content.reliefDialog("Delete scene?", isPresented: $asks) {
    ///     Button("Delete", role: .destructive, action: delete)
    ///     Button("Cancel", role: .cancel) {}
    /// } message: {
    ///     Text("This cannot be undone.")
    /// }
    /// ```
    ///
    /// A button in any of Relief's styles runs its action and then closes the dialog. With no actions there is
    /// an OK button. The dialog holds the focus and VoiceOver, cancels on Escape, and scrolls if it must. The
    /// message can be any views, such as a field.
    public func reliefDialog(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>,
        @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        reliefDialog(Text(title), isPresented: isPresented, actions: actions, message: message)
    }

    /// Shows a dialog with a title held in a string, which is not localized.
    @_disfavoredOverload
    public func reliefDialog(
        _ title: some StringProtocol, isPresented: Binding<Bool>,
        @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        reliefDialog(Text(title), isPresented: isPresented, actions: actions, message: message)
    }

    /// Shows a dialog whose title is any text.
    public func reliefDialog(
        _ title: Text, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        let dialog = Dialog(title: title, message: message(), actions: actions(), isPresented: isPresented)
        return modifier(ModalPanel(isPresented: isPresented, heading: EmptyView?.none) { _ in dialog })
    }
}

private struct Dialog<Message: View, Actions: View>: View {
    let title: Text
    let message: Message
    let actions: Actions
    @Binding var isPresented: Bool
    @State private var hasActions: Bool = true
    @State private var cancel: CancelAction = .init()
    @Environment(\.reliefStrings) private var strings

    var body: some View {
        ReliefGroup {
            VStack(spacing: 24) {
                VStack(spacing: 10) {
                    title.font(.title3.bold()).wholeWords().accessibilityAddTraits(.isHeader)
                    message.foregroundStyle(.reliefSecondaryText)
                }
                .multilineTextAlignment(.center)
                .wrapping()
                buttons
            }
            .padding(.horizontal, 20)
            .padding(.vertical, 26)
        }
        .accessibilityAction(.escape) {
            cancel.run?()
            isPresented = false
        }
    }

    private var buttons: some View {
        VStack(spacing: 0) {
            // An empty stack is no view at all, and could not be measured.
            ZStack {
                Color.clear.frame(height: 0)
                VStack(spacing: ReliefMetrics.keySpacing) { actions }
            }
            .background {
                GeometryReader { proxy in
                    Color.clear.onChange(of: proxy.size.height > 0, initial: true) { hasActions = $1 }
                }
            }
            if !hasActions || actions is EmptyView { Button(strings[.ok]) {}.transition(.identity) }
        }
        .buttonStyle(ActionStyle(cancel: cancel))
        .environment(\.afterButtonAction) { isPresented = false }
    }
}

/// What the dialog's Cancel button does, for VoiceOver's escape.
private final class CancelAction {
    var run: (() -> Void)?
}

/// The button that cancels is plain, and Escape works it. The others are prominent.
private struct ActionStyle: PrimitiveButtonStyle {
    let cancel: CancelAction

    func makeBody(configuration: Configuration) -> some View {
        if configuration.role == .cancel {
            Button(configuration).buttonStyle(.raised.fullWidth()).cancelsOnEscape()
                .onAppear { cancel.run = configuration.trigger }
        } else {
            Button(configuration).buttonStyle(.prominent.fullWidth())
        }
    }
}
