import SwiftUI

/// A well for one line of text.
///
/// ```swift
/// ReliefTextField("Email", text: $email, systemImage: "envelope", error: isValid ? nil : "Add an @.")
/// ```
///
/// It is the system's `TextField` inside, so modifiers such as `onSubmit`, `focused` and `keyboardType`
/// work on it. It takes the full width, and has a ring around it while it has the focus.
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
        self.init(
            Text(title), text: text, prompt: prompt.map { Text($0) },
            systemImage: systemImage,
            error: error.map { Text($0) })
    }

    /// Creates a text field with a localized title and an error held in a string, which is not localized.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringKey, text: Binding<String>, prompt: LocalizedStringKey? = nil,
        systemImage: String? = nil,
        error: String?
    ) {
        self.init(
            Text(title), text: text, prompt: prompt.map { Text($0) },
            systemImage: systemImage,
            error: error.map { Text($0) })
    }

    /// Creates a text field with a title held in a string, which is not localized.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, text: Binding<String>, prompt: String? = nil,
        systemImage: String? = nil,
        error: String? = nil
    ) {
        self.init(
            Text(title), text: text, prompt: prompt.map { Text($0) },
            systemImage: systemImage,
            error: error.map { Text($0) })
    }

    /// Creates a text field whose title, prompt and error are any text, such as strings held in variables.
    public init(
        _ title: Text, text: Binding<String>, prompt: Text? = nil, systemImage: String? = nil,
        error: Text? = nil
    ) {
        field = Field(
            title: title, text: text, prompt: prompt, systemImage: systemImage, error: error, isSecure: false)
    }

    /// The content and behavior of the view.
    public var body: some View { field }
}
