import ReliefCore

/// One of the color functions of CSS Color 4.
struct CSSFunction {
    /// What a component may be.
    private enum Channel {
        /// A number, or a percentage of this value.
        case amount(Double)
        /// A number of degrees, or an angle with its unit.
        case hue
    }

    private let name: String
    private let space: ColorSpace
    private let channels: [Channel]
    private let example: String

    private static let all: [CSSFunction] = [
        CSSFunction(
            name: "rgb", space: .srgb, channels: [.amount(255), .amount(255), .amount(255)],
            example: "228 231 238"),
        CSSFunction(
            name: "hsl", space: .hsl, channels: [.hue, .amount(100), .amount(100)], example: "222 23% 91%"),
        CSSFunction(
            name: "hwb", space: .hwb, channels: [.hue, .amount(100), .amount(100)], example: "222 89% 7%"),
        CSSFunction(
            name: "lab", space: .lab, channels: [.amount(100), .amount(125), .amount(125)], example: "92 0 -4"
        ),
        CSSFunction(
            name: "lch", space: .lch, channels: [.amount(100), .amount(150), .hue], example: "92 4 267"),
        CSSFunction(
            name: "oklab", space: .oklab, channels: [.amount(1), .amount(0.4), .amount(0.4)],
            example: "0.93 0 -0.01"),
        CSSFunction(
            name: "oklch", space: .oklch, channels: [.amount(1), .amount(0.4), .hue], example: "0.93 0.01 267"
        ),
        CSSFunction(
            name: "color", space: .srgb, channels: [.amount(1), .amount(1), .amount(1)],
            example: "display-p3 0.9 0.9 0.93"),
    ]

    private static let degrees: [String: Double] = [
        "": 1, "deg": 1, "grad": 0.9, "rad": 180 / .pi, "turn": 360,
    ]

    /// The color of a call, given what follows its opening parenthesis.
    static func color(named name: String, tokens: ArraySlice<CSSToken>) throws(ReadError) -> SRGB {
        let base = name == "rgba" || name == "hsla" ? String(name.dropLast()) : name
        guard let function = all.first(where: { $0.name == base }) else {
            throw ReadError("CSS has no such color function.\(name.suggestion(among: all.map(\.name)))")
        }
        guard tokens.last == .close else { throw ReadError("It should end with its closing parenthesis.") }
        guard tokens.first != .name("from") else {
            throw ReadError("Relief does not work out relative colors.")
        }
        return try function.color(tokens.dropLast())
    }

    private var malformed: ReadError {
        ReadError("Write three values and an optional alpha, as in \(name)(\(example) / 0.5).")
    }

    private func color(_ tokens: ArraySlice<CSSToken>) throws(ReadError) -> SRGB {
        var tokens = tokens
        let space = name == "color" ? try predefinedSpace(tokens.popFirst()) : space
        let hasCommas = tokens.contains(.comma)
        let values = try hasCommas ? commaSeparated(Array(tokens)) : spaceSeparated(Array(tokens))

        var parts: [Double] = []
        for (token, channel) in zip(values, channels + [.amount(1)]) {
            parts.append(try value(token, channel))
        }
        if name == "rgb" {
            for index in 0..<3 { parts[index] = (parts[index] / 255).clamped(to: 0...1) }
        } else if hasCommas {
            for index in 1..<3 { parts[index] = parts[index].clamped(to: 0...100) }
        }
        return try space.color(parts[0], parts[1], parts[2], alpha: parts.count > 3 ? parts[3] : 1)
    }

    private func predefinedSpace(_ token: CSSToken?) throws(ReadError) -> ColorSpace {
        guard case .name(let word) = token else { throw malformed }
        let names = ColorSpace.allCases.map(\.rawValue).filter {
            !Self.all.map(\.name).contains($0)
        }
        let full = word == "xyz" ? ColorSpace.xyzD65.rawValue : word
        guard names.contains(full), let space = ColorSpace(rawValue: full) else {
            throw ReadError("The space in color() must be \(names.alternatives).")
        }
        return space
    }

    private func spaceSeparated(_ tokens: [CSSToken]) throws(ReadError) -> [CSSToken] {
        if tokens.count == 3 { return tokens }
        guard tokens.count == 5, tokens[3] == .slash else { throw malformed }
        return tokens.prefix(3) + tokens.suffix(1)
    }

    // The older syntax is stricter: no `none`, and no mixing of numbers with percentages.
    private func commaSeparated(_ tokens: [CSSToken]) throws(ReadError) -> [CSSToken] {
        guard name == "rgb" || name == "hsl" else {
            throw ReadError("Write \(name)(\(example)), without commas.")
        }
        let groups = tokens.split(separator: .comma, omittingEmptySubsequences: false)
        guard (3...4).contains(groups.count), groups.allSatisfy({ $0.count == 1 }) else { throw malformed }
        let values = Array(groups.joined())
        var units: [String] = []
        for value in values {
            guard case .number(_, let unit) = value else {
                throw ReadError("With commas, every value is a number.")
            }
            units.append(unit)
        }
        if name == "hsl", units[1] != "%" || units[2] != "%" {
            throw ReadError("With commas, saturation and lightness need their % signs.")
        }
        if name == "rgb", Set(units.prefix(3)).count > 1 {
            throw ReadError("With commas, red, green and blue are all numbers or all percentages.")
        }
        return values
    }

    private func value(_ token: CSSToken, _ channel: Channel) throws(ReadError) -> Double {
        switch (token, channel) {
        case (.name("none"), _): return 0
        case (.number(let number, ""), .amount): return number
        case (.number(let number, "%"), .amount(let full)): return number * full / 100
        case (.number(let number, let unit), .hue):
            guard let scale = Self.degrees[unit] else {
                throw ReadError("A hue is a number, or an angle in deg, grad, rad or turn.")
            }
            return number * scale
        default: throw malformed
        }
    }
}
