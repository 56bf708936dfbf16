import ReliefCore

/// One piece of a CSS color. Names are in lower case, with escapes undone.
enum CSSToken: Equatable {
    case name(String)
    case function(String)
    case hash(String)
    /// A number with its unit, which is empty for a plain one and `%` for a percentage.
    case number(Double, unit: String)
    case comma, slash, close
}

/// Splits text by the rules of CSS Syntax 3, as far as colors need them.
struct CSSTokenizer {
    private var rest: ArraySlice<Unicode.Scalar>

    static func tokens(of text: String) throws(ReadError) -> [CSSToken] {
        var tokenizer = CSSTokenizer(rest: Array(text.unicodeScalars)[...])
        var tokens: [CSSToken] = []
        while let token = try tokenizer.next() {
            if case .function(let name) = token, !tokens.isEmpty || Self.computed.contains(name) {
                throw ReadError("Relief does not work out \((name + "()").quoted). Give the resulting color.")
            }
            tokens.append(token)
        }
        return tokens
    }

    private static let computed: [String] = ["var", "calc", "color-mix", "light-dark", "contrast-color"]

    private mutating func next() throws(ReadError) -> CSSToken? {
        skipBlanks()
        guard let first = rest.first else { return nil }
        if take(",") { return .comma }
        if take("/") { return .slash }
        if take(")") { return .close }
        if take("#") { return .hash(name()) }
        if let number = try number() { return .number(number, unit: take("%") ? "%" : name()) }
        let name = name()
        guard !name.isEmpty else { throw ReadError("\(String(first).quoted) has no place there.") }
        return take("(") ? .function(name) : .name(name)
    }

    private mutating func skipBlanks() {
        while true {
            rest = rest.drop(while: Self.isBlank)
            guard rest.starts(with: ["/", "*"]) else { return }
            rest = rest.dropFirst(2)
            while !rest.isEmpty, !rest.starts(with: ["*", "/"]) { rest = rest.dropFirst() }
            rest = rest.dropFirst(2)
        }
    }

    private mutating func number() throws(ReadError) -> Double? {
        let start = rest
        _ = take("+") || take("-")
        let hasWhole = takeDigits(after: "")
        guard takeDigits(after: ".") || hasWhole else {
            rest = start
            return nil
        }
        _ = ["e", "E", "e+", "E+", "e-", "E-"].contains { takeDigits(after: $0) }
        let text = String(String.UnicodeScalarView(start.dropLast(rest.count)))
        guard let value = Double(decimal: text) else {
            throw ReadError("One of its numbers is too large.")
        }
        return value
    }

    private mutating func name() -> String {
        var name = String.UnicodeScalarView()
        while var scalar = rest.first {
            let character = Character(scalar)
            guard character.isLetter || character.isNumber || !scalar.isASCII || "-_\\".contains(character)
            else {
                break
            }
            rest = rest.dropFirst()
            if scalar == "\\" { scalar = escaped() }
            // CSS folds only ASCII: the Kelvin sign is not a "k".
            let isCapital = scalar >= "A" && scalar <= "Z"
            name.append(isCapital ? Unicode.Scalar(UInt8(scalar.value) + 32) : scalar)
        }
        return String(name)
    }

    private mutating func escaped() -> Unicode.Scalar {
        let digits = rest.prefix(6).prefix { $0.properties.isASCIIHexDigit }
        guard let code = UInt32(String(String.UnicodeScalarView(digits)), radix: 16) else {
            return rest.popFirst() ?? "\u{FFFD}"
        }
        rest = rest.dropFirst(digits.count)
        if rest.first.map(Self.isBlank) == true { rest = rest.dropFirst() }
        return Unicode.Scalar(code) ?? "\u{FFFD}"
    }

    private mutating func take(_ scalar: Unicode.Scalar) -> Bool {
        guard rest.first == scalar else { return false }
        rest = rest.dropFirst()
        return true
    }

    private mutating func takeDigits(after prefix: String) -> Bool {
        guard rest.starts(with: prefix.unicodeScalars) else { return false }
        let digits = rest.dropFirst(prefix.utf8.count)
        let after = digits.drop { $0 >= "0" && $0 <= "9" }
        guard after.count < digits.count else { return false }
        rest = after
        return true
    }

    private static func isBlank(_ scalar: Unicode.Scalar) -> Bool { scalar.properties.isWhitespace }
}
