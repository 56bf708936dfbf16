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
        field = Field(
            title: title, text: text, prompt: prompt, systemImage: systemImage, error: error, isSecure: true)
    }

    public var body: some View { field }
}
