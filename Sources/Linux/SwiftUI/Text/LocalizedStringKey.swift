/// Text to look up in a strings file. On Linux there is none, so the key itself is shown.
public struct LocalizedStringKey: ExpressibleByStringInterpolation, Equatable {
    /// Builds a key from a string literal with values in it.
    public struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var parts: [Phrase] = []

        public init(literalCapacity: Int, interpolationCount: Int) {}

        public mutating func appendLiteral(_ literal: String) { parts.append(Phrase(literal)) }

        /// Adds a string.
        public mutating func appendInterpolation(_ string: String) { appendLiteral(string) }

        /// Adds the words of a text.
        public mutating func appendInterpolation(_ text: Text) { parts.append(text.phrase) }

        /// Adds a number: a whole one with grouping, and any other with six decimals.
        public mutating func appendInterpolation<T: _FormatSpecifiable>(_ value: T) {
            guard let whole = value as? Int else { return appendInterpolation(value, specifier: "%f") }
            parts.append(Phrase(whole, format: IntegerFormatStyle<Int>()))
        }

        /// Adds a number in a `printf` format.
        public mutating func appendInterpolation<T: _FormatSpecifiable>(_ value: T, specifier: String) {
            appendLiteral(String(format: specifier, value))
        }

        /// Adds a formatted value.
        public mutating func appendInterpolation<F: FormatStyle>(_ input: F.FormatInput, format: F)
        where F.FormatInput: Equatable, F.FormatOutput == String {
            parts.append(Phrase(input, format: format))
        }
    }

    let phrase: Phrase

    /// Creates a key from a string.
    public init(_ value: String) {
        phrase = Phrase(value)
    }

    public init(stringLiteral value: String) {
        self.init(value)
    }

    public init(stringInterpolation: StringInterpolation) {
        let parts = stringInterpolation.parts
        phrase = Phrase { locale in parts.map { $0.string(locale) }.joined() }
    }
}

/// A number that a key can hold.
public protocol _FormatSpecifiable: CVarArg {}

extension Int: _FormatSpecifiable {}
extension Double: _FormatSpecifiable {}
extension Float: _FormatSpecifiable {}
extension CGFloat: _FormatSpecifiable {}

/// Words that may depend on the locale. The values in them never change, so any thread may read them.
struct Phrase: Equatable, @unchecked Sendable {
    let string: (Locale) -> String

    static func == (lhs: Phrase, rhs: Phrase) -> Bool {
        let locale = EnvironmentValues().locale
        return lhs.string(locale) == rhs.string(locale)
    }
}

extension Phrase {
    init(_ text: String) {
        self.init { _ in text }
    }

    init<F: FormatStyle>(_ input: F.FormatInput, format: F) where F.FormatOutput == String {
        self.init { format.locale($0).format(input) }
    }
}
