import DisplayList

/// Where short lines sit in a block of text.
public enum TextAlignment: CaseIterable, Sendable {
    case leading, center, trailing
}

extension EnvironmentValues {
    private enum FontKey: EnvironmentKey { static let defaultValue: Font? = nil }
    private enum OptionsKey: EnvironmentKey { static let defaultValue: Font.Options = .init() }
    private enum LineLimitKey: EnvironmentKey { static let defaultValue: Int? = nil }
    private enum AlignmentKey: EnvironmentKey { static let defaultValue: TextAlignment = .leading }
    private enum ScaleFactorKey: EnvironmentKey { static let defaultValue: CGFloat = 1 }

    /// The font of text that sets none.
    public var font: Font? {
        get { self[FontKey.self] }
        set { self[FontKey.self] = newValue }
    }

    /// The most lines that text may take.
    public var lineLimit: Int? {
        get { self[LineLimitKey.self] }
        set { self[LineLimitKey.self] = newValue }
    }

    /// Where short lines sit.
    public var multilineTextAlignment: TextAlignment {
        get { self[AlignmentKey.self] }
        set { self[AlignmentKey.self] = newValue }
    }

    /// How far text may shrink before it is cut off.
    public var minimumScaleFactor: CGFloat {
        get { self[ScaleFactorKey.self] }
        set { self[ScaleFactorKey.self] = newValue }
    }

    var fontOptions: Font.Options {
        get { self[OptionsKey.self] }
        set { self[OptionsKey.self] = newValue }
    }

    /// The font to draw with: the inherited one, unless another is given.
    func typeface(_ own: Font? = nil) -> Typeface {
        var typeface = (own ?? font ?? .body).typeface(at: dynamicTypeSize)
        fontOptions.apply(to: &typeface)
        return typeface
    }
}

nonisolated extension View {
    /// Sets the font.
    public func font(_ font: Font?) -> some View { environment(\.font, font) }

    /// Sets the weight of text, whatever its font.
    public func fontWeight(_ weight: Font.Weight?) -> some View { environment(\.fontOptions.weight, weight) }

    /// Makes text bold.
    public func bold(_ isActive: Bool = true) -> some View { fontWeight(isActive ? .bold : nil) }

    /// Slants text.
    public func italic(_ isActive: Bool = true) -> some View { environment(\.fontOptions.isItalic, isActive) }

    /// Gives digits one width.
    public func monospacedDigit() -> some View { environment(\.fontOptions.hasMonospacedDigits, true) }

    /// Sets the most lines that text may take.
    public func lineLimit(_ number: Int?) -> some View { environment(\.lineLimit, number) }

    /// Sets where short lines sit.
    public func multilineTextAlignment(_ alignment: TextAlignment) -> some View {
        environment(\.multilineTextAlignment, alignment)
    }

    /// Lets text shrink to a share of its size before it is cut off.
    public func minimumScaleFactor(_ factor: CGFloat) -> some View {
        environment(\.minimumScaleFactor, factor)
    }
}
