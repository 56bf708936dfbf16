import SwiftUI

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
        self.init(
            Text(title), text: text, prompt: prompt.map { Text($0) },
            systemImage: systemImage,
            error: error.map { Text($0) })
    }

    /// Creates a secure field with a localized title and an error held in a string, which is not localized.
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

    /// Creates a secure field with a title held in a string, which is not localized.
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

    /// Creates a secure field whose title, prompt and error are any text, such as strings held in variables.
    public init(
        _ title: Text, text: Binding<String>, prompt: Text? = nil, systemImage: String? = nil,
        error: Text? = nil
    ) {
        field = Field(
            title: title, text: text, prompt: prompt, systemImage: systemImage, error: error, isSecure: true)
    }

    /// The content and behavior of the view.
    public var body: some View { field }
}
