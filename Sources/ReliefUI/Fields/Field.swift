import SwiftUI

/// The symbol, editor and error that the text field and the secure field share.
struct Field: View {
    let title: Text
    @Binding var text: String
    let prompt: Text?
    let systemImage: String?
    let error: Text?
    let isSecure: Bool
    @FocusState private var isFocused: Bool

    var body: some View {
        VStack(alignment: .leading, spacing: 8) {
            HStack(spacing: 10) {
                if let systemImage {
                    Image(systemName: systemImage)
                        .foregroundStyle(
                            isFocused ? ReliefColor.reliefAccentText : ReliefColor.reliefSecondaryText
                        )
                        .accessibilityHidden(true)
                }
                editor.textFieldStyle(.plain).focused($isFocused).focusEffectDisabled()
            }
            .modifier(FieldWell(isFocused: isFocused, hasError: error != nil))
            .onTapGesture { isFocused = true }
            if let error { message(error) }
        }
        .sensoryFeedback(SensoryFeedback.error, trigger: error != nil) { _, hasError in hasError
        }
    }

    @ViewBuilder
    private var editor: some View {
        let placeholder = (prompt ?? title).foregroundStyle(ReliefColor.reliefSecondaryText)
        if isSecure {
            SecureField(text: $text, prompt: placeholder) { title }
        } else {
            TextField(text: $text, prompt: placeholder) { title }
        }
    }

    private func message(_ error: Text) -> some View {
        HStack(alignment: .firstTextBaseline, spacing: 6) {
            Image(systemName: "exclamationmark.circle.fill").accessibilityHidden(true)
            error
        }
        .font(.footnote)
        .foregroundStyle(.reliefDestructiveText)
        .wrapping()
        .padding(.horizontal, 4)
    }
}
