/// A control for one line of text.
public struct TextField<Label: View> {
    private let editor: LineEditor

    /// Creates a field with any label, and a prompt that shows while it is empty.
    public init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> Label) {
        editor = LineEditor(text: text, prompt: prompt, label: AnyView(label()), isSecure: false)
    }

    /// Creates a field whose localized title is also its prompt.
    public init(_ titleKey: LocalizedStringKey, text: Binding<String>) where Label == Text {
        self.init(text: text) { Text(titleKey) }
    }
}

extension TextField: View {
    public var body: some View { editor.view }
}

/// A control for one line of text that it does not show.
public struct SecureField<Label: View> {
    private let editor: LineEditor

    /// Creates a field with any label, and a prompt that shows while it is empty.
    public init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> Label) {
        editor = LineEditor(text: text, prompt: prompt, label: AnyView(label()), isSecure: true)
    }

    /// Creates a field whose localized title is also its prompt.
    public init(_ titleKey: LocalizedStringKey, text: Binding<String>) where Label == Text {
        self.init(text: text) { Text(titleKey) }
    }
}

extension SecureField: View {
    public var body: some View { editor.view }
}

/// A look for text fields.
public protocol TextFieldStyle {
    /// As on Apple's platforms, an app cannot write a style of its own with public API.
    var _isBuiltIn: Bool { get }
}

/// A field with no border, which is the only kind that the Linux runtime draws.
public struct PlainTextFieldStyle: TextFieldStyle {
    public let _isBuiltIn: Bool = true

    /// Creates the style.
    public init() {}
}

extension TextFieldStyle where Self == PlainTextFieldStyle {
    /// A field with no border.
    public static var plain: PlainTextFieldStyle { PlainTextFieldStyle() }
}

/// What can submit a value.
public struct SubmitTriggers: OptionSet, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) {
        self.rawValue = rawValue
    }

    /// The Return key in a text field.
    public static let text: Self = .init(rawValue: 1)
}

extension EnvironmentValues {
    private enum SubmitKey: EnvironmentKey { static var defaultValue: [() -> Void] { [] } }

    var submitActions: [() -> Void] {
        get { self[SubmitKey.self] }
        set { self[SubmitKey.self] = newValue }
    }
}

nonisolated extension View {
    /// Sets the look of text fields.
    public func textFieldStyle<S: TextFieldStyle>(_ style: S) -> some View {
        self
    }

    /// Runs an action when Return is pressed in a text field inside.
    public func onSubmit(of triggers: SubmitTriggers = .text, _ action: @escaping () -> Void) -> some View {
        transformEnvironment(\.submitActions) { if triggers.contains(.text) { $0.insert(action, at: 0) } }
    }
}
