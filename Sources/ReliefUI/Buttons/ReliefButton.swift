import SwiftUI

/// The classic raised capsule, made from a title and an action: full width, bold, and shrinking a little
/// while pressed.
///
/// ```swift
/// ReliefButton("Get started", action: start)
/// ```
public struct ReliefButton: View {
    private let title: LocalizedStringKey
    private let role: ButtonRole?
    private let action: @MainActor () -> Void

    /// Creates the button.
    public init(_ title: LocalizedStringKey, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void)
    {
        self.title = title
        self.role = role
        self.action = action
    }

    public var body: some View {
        Button(title, role: role, action: action)
            .buttonStyle(ReliefButtonStyle.raised(press: .shrunken).fullWidth())
            .font(.reliefButton)
    }
}

extension Font {
    /// The text style of `ReliefButton`: bold body text.
    public static var reliefButton: Font { Font.body.weight(.bold) }
}
