import SwiftUI

/// A well for one line of text.
///
/// ```swift
/// ReliefTextField("Email", text: $email, systemImage: "envelope", error: isValid ? nil : "Add an @.")
/// ```
///
/// It is the system's `TextField` inside, so modifiers such as `onSubmit`, `focused` and `keyboardType`
/// work on it. It takes the full width, and is ringed with the accent while it has the focus.
public struct ReliefTextField: View {
    private let field: Field

    /// Creates a text field.
    ///
    /// - Parameters:
    ///   - title: What the text is. VoiceOver reads it, and it shows while the field is empty.
    ///   - text: The text.
    ///   - prompt: What to show while the field is empty, in place of the title.
    ///   - systemImage: A symbol to show before the text.
    ///   - error: What is wrong with the text. It shows below the field, and VoiceOver reads it.
    public init(
        _ title: LocalizedStringKey, text: Binding<String>, prompt: LocalizedStringKey? = nil,
        systemImage: String? = nil,
        error: LocalizedStringKey? = nil
    ) {
        field = Field(
            title: title, text: text, prompt: prompt, systemImage: systemImage, error: error, isSecure: false)
    }

    public var body: some View { field }
}

/// A well for a password. It is `ReliefTextField` with the system's `SecureField` inside.
///
/// ```swift
/// ReliefSecureField("Password", text: $password, systemImage: "lock")
/// ```
public struct ReliefSecureField: View {
    private let field: Field

    /// Creates a secure field. The parameters are those of `ReliefTextField`.
    public init(
        _ title: LocalizedStringKey, text: Binding<String>, prompt: LocalizedStringKey? = nil,
        systemImage: String? = nil,
        error: LocalizedStringKey? = nil
    ) {
        field = Field(
            title: title, text: text, prompt: prompt, systemImage: systemImage, error: error, isSecure: true)
    }

    public var body: some View { field }
}

private struct Field: View {
    let title: LocalizedStringKey
    @Binding var text: String
    let prompt: LocalizedStringKey?
    let systemImage: String?
    let error: LocalizedStringKey?
    let isSecure: Bool
    @FocusState var isFocused: Bool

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
        .sensoryFeedback(SensoryFeedback.error, trigger: error != nil) { (_: Bool, hasError: Bool) in hasError
        }
    }

    @ViewBuilder
    private var editor: some View {
        let placeholder: Text = Text(prompt ?? title).foregroundStyle(ReliefColor.reliefSecondaryText)
        if isSecure {
            SecureField(text: $text, prompt: placeholder) { Text(title) }
        } else {
            TextField(text: $text, prompt: placeholder) { Text(title) }
        }
    }

    private func message(_ error: LocalizedStringKey) -> some View {
        HStack(alignment: .firstTextBaseline, spacing: 6) {
            Image(systemName: "exclamationmark.circle.fill").accessibilityHidden(true)
            Text(error)
        }
        .font(.footnote)
        .foregroundStyle(.reliefDestructiveText)
        .wrapping()
        .padding(.horizontal, 4)
    }
}
