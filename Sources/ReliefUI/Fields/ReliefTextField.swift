import SwiftUI

/// A well for text, of one line or several, or for a value in a format.
///
/// ```swift
/// ReliefTextField("Email", text: $email, systemImage: "envelope", error: isValid ? nil : "Add an @.")
///     .reliefFieldHelp("We send receipts here.")
///     .reliefClearButton()
/// ```
///
/// It is the system's `TextField` inside, so modifiers such as `onSubmit`, `lineLimit` and `keyboardType`
/// work on it. It takes the full width, and has a ring around it while it has the focus.
public struct ReliefTextField: View {
    var field: Field

    /// Creates a text field.
    ///
    /// - Parameters:
    ///   - title: What the text is. VoiceOver reads it, and it shows while the field is empty.
    ///   - text: The text.
    ///   - prompt: What to show while the field is empty, in place of the title.
    ///   - axis: With `.vertical` the text wraps, and the well grows within the `lineLimit`.
    ///   - systemImage: A symbol to show before the text.
    ///   - error: What is wrong with the text. It shows below the field, and is announced to VoiceOver.
    public init(
        _ title: LocalizedStringKey, text: Binding<String>, prompt: LocalizedStringKey? = nil,
        axis: Axis = .horizontal, systemImage: String? = nil, error: LocalizedStringResource? = nil
    ) {
        field = Field(
            Text(title), text: text, prompt: prompt.map { Text($0) }, systemImage: systemImage,
            error: error.map { FieldError(String(localized: $0)) }, axis: axis)
    }

    /// Creates a text field whose error is a key. VoiceOver announces that there is one, and reads it as a hint.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringKey, text: Binding<String>, prompt: LocalizedStringKey? = nil,
        systemImage: String? = nil, error: LocalizedStringKey? = nil
    ) {
        field = Field(
            Text(title), text: text, prompt: prompt.map { Text($0) }, systemImage: systemImage,
            error: error.map { FieldError(text: Text($0)) })
    }

    /// Creates a text field from a key and an error held in a string, which is not localized.
    ///
    /// Beside a string, Swift takes a literal title for one too. To keep it localized, use `reliefFieldError`.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringKey, text: Binding<String>, prompt: LocalizedStringKey? = nil,
        systemImage: String? = nil, error: String?
    ) {
        field = Field(
            Text(title), text: text, prompt: prompt.map { Text($0) }, systemImage: systemImage,
            error: error.map(FieldError.init))
    }

    /// Creates a text field with a title held in a string, which is not localized.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, text: Binding<String>, prompt: String? = nil,
        systemImage: String? = nil, error: String? = nil
    ) {
        field = Field(
            Text(title), text: text, prompt: prompt.map { Text($0) }, systemImage: systemImage,
            error: error.map(FieldError.init))
    }

    /// Creates a text field along an axis, with a title held in a string, which is not localized.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, text: Binding<String>, prompt: String? = nil, axis: Axis,
        systemImage: String? = nil, error: String? = nil
    ) {
        field = Field(
            Text(title), text: text, prompt: prompt.map { Text($0) }, systemImage: systemImage,
            error: error.map(FieldError.init), axis: axis)
    }

    /// Creates a text field whose title, prompt and error are any text.
    public init(
        _ title: Text, text: Binding<String>, prompt: Text? = nil, systemImage: String? = nil,
        error: Text? = nil
    ) {
        field = Field(
            title, text: text, prompt: prompt, systemImage: systemImage,
            error: error.map { FieldError(text: $0) })
    }

    /// Ties a focus state to the text itself, and not to a button beside it.
    public func focused<Value: Hashable>(_ binding: FocusState<Value>.Binding, equals value: Value)
        -> ReliefTextField
    {
        var copy = self
        copy.field = field.focused(binding, equals: value)
        return copy
    }

    /// Ties a focus state to the text itself, and not to a button beside it.
    public func focused(_ condition: FocusState<Bool>.Binding) -> ReliefTextField {
        focused(condition, equals: true)
    }

    /// The content and behavior of the view.
    public var body: some View { field }
}
