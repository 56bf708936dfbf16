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
    /// A button in any of Relief's styles runs its action and closes the dialog. With `{}` for the actions
    /// there is an OK button. The dialog holds the focus and VoiceOver, closes on Escape, and scrolls if it must. The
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
        return modifier(ModalPanel(isPresented: isPresented, isPicker: false) { _ in dialog })
    }
}

private struct Dialog<Message: View, Actions: View>: View {
    let title: Text
    let message: Message
    let actions: Actions
    @Binding var isPresented: Bool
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
                VStack(spacing: ReliefMetrics.keySpacing) {
                    if actions is EmptyView { Button(strings[.ok]) {} } else { actions }
                }
                .buttonStyle(ActionStyle())
                .environment(\.afterButtonAction) { isPresented = false }
            }
            .font(nil)
            .padding(.horizontal, 20)
            .padding(.vertical, 26)
        }
    }
}

/// The button that cancels is plain, and Escape works it. The others are prominent.
private struct ActionStyle: PrimitiveButtonStyle {
    func makeBody(configuration: Configuration) -> some View {
        let cancels = configuration.role == .cancel
        return Button(configuration)
            .buttonStyle((cancels ? ReliefButtonStyle.raised : .prominent).fullWidth())
            .cancelsOnEscape(cancels)
    }
}
