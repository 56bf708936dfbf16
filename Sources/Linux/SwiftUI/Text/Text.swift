import DisplayList

/// Words on screen, in one style.
public struct Text: Equatable, Sendable {
    let phrase: Phrase
    private var font: Font?
    private var options: Font.Options = .init()
    private(set) var style: AnyShapeStyle?

    /// Creates text that is not localized.
    public init(verbatim content: String) {
        phrase = Phrase(content)
    }

    /// Creates text from a string, which is not localized.
    @_disfavoredOverload
    public init<S: StringProtocol>(_ content: S) {
        self.init(verbatim: String(content))
    }

    /// Creates localized text.
    public init(
        _ key: LocalizedStringKey, tableName: String? = nil, bundle: Bundle? = nil,
        comment: StaticString? = nil
    ) {
        phrase = key.phrase
    }

    /// Creates text from a value, formatted in the environment's locale.
    public init<F: FormatStyle>(_ input: F.FormatInput, format: F)
    where F.FormatInput: Equatable, F.FormatOutput == String {
        phrase = Phrase(input, format: format)
    }

    /// The text in a font.
    public func font(_ font: Font?) -> Text { with { $0.font = $0.font ?? font } }

    /// The text in a weight.
    public func fontWeight(_ weight: Font.Weight?) -> Text {
        with { $0.options.weight = $0.options.weight ?? weight }
    }

    /// The text in bold.
    public func bold() -> Text { fontWeight(.bold) }

    /// The text, slanted.
    public func italic() -> Text { with { $0.options.isItalic = true } }

    /// The text with digits of one width.
    public func monospacedDigit() -> Text { with { $0.options.hasMonospacedDigits = true } }

    /// The text in a style.
    public func foregroundStyle<S: ShapeStyle>(_ style: S) -> Text {
        with { $0.style = $0.style ?? AnyShapeStyle(style) }
    }

    /// The text in a color. This is the older spelling of `foregroundStyle`.
    public func foregroundColor(_ color: Color?) -> Text { color.map { foregroundStyle($0) } ?? self }

    public static func == (lhs: Text, rhs: Text) -> Bool {
        let plain = EnvironmentValues()
        return (lhs.phrase, lhs.font, lhs.options, lhs.style?._ink(in: plain))
            == (rhs.phrase, rhs.font, rhs.options, rhs.style?._ink(in: plain))
    }

    func string(in environment: EnvironmentValues) -> String { phrase.string(environment.locale) }

    private func with(_ change: (inout Text) -> Void) -> Text {
        var text = self
        change(&text)
        return text
    }
}

extension Text: _PrimitiveView {
    nonisolated public func _elements(in context: _Context) -> [_Element] {
        var typeface = context.environment.typeface(font)
        options.apply(to: &typeface)
        let block = TextBlock(string(in: context.environment), typeface: typeface)
        return [
            TextElement(block, ink: context.ink(style ?? AnyShapeStyle(ForegroundStyle())), context: context)
        ]
    }
}
