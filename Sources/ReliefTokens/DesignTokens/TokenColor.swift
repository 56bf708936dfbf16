import ReliefCore

/// The value of a color token.
enum TokenColor {
    /// Reads a color object or string. `follow` gives what a part refers to, or the part itself.
    static func color(of value: JSON, follow: (JSON) throws(ReadError) -> JSON) throws(ReadError) -> SRGB {
        if let text = value.string {
            guard !text.prefix(30).lowercased().contains("-gradient(") else {
                throw ReadError("It is a gradient, and not one color.")
            }
            guard !text.utf8.contains(UInt8(ascii: "{")), !text.utf8.contains(UInt8(ascii: "$")) else {
                throw ReadError("Relief does not work out arithmetic or aliases inside \(text.quoted).")
            }
            return try SRGB(parsing: text)
        }
        let channels = ["r", "g", "b"].map { value[$0] }
        if channels.contains(where: { $0 != nil }) {
            return try color(
                in: .srgb, components: channels.map { $0 ?? .null }, alpha: value["a"], follow: follow)
        }
        guard let name = value["colorspace"] else {
            throw ReadError(
                "The value is \(value.summary), and a color needs a 'colorSpace' and 'components'.")
        }
        let spaceName = try follow(name)
        guard let space = spaceName.keyword.flatMap(ColorSpace.init) else {
            let hint = spaceName.string?.suggestion(among: ColorSpace.allCases.map(\.rawValue)) ?? ""
            throw ReadError("\(spaceName.summary) is not one of the color spaces of design tokens.\(hint)")
        }
        guard let components = try follow(value["components"] ?? .null).array, components.count == 3
        else {
            throw ReadError("'components' should be a list of three numbers.")
        }
        return try color(in: space, components: components, alpha: value["alpha"], follow: follow)
    }

    private static func color(
        in space: ColorSpace, components: [JSON], alpha given: JSON?, follow: (JSON) throws(ReadError) -> JSON
    ) throws(ReadError) -> SRGB {
        var parts: [Double] = []
        for component in components {
            let part = try follow(component)
            if case .number(let number) = part {
                parts.append(number)
            } else if let number = part.keyword.flatMap(Double.init(decimal:)) {
                parts.append(number)
            } else if part.keyword == "none" {
                parts.append(0)
            } else {
                throw ReadError("The component \(part.summary) should be a number or \"none\".")
            }
        }
        try space.check(parts)
        return try space.color(
            parts[0], parts[1], parts[2], alpha: alpha(follow(given ?? .number(1))))
    }

    /// The two halves of Tokens Studio's `rgba(#hex, alpha)` and `rgba({alias}, alpha)`.
    static func fadedParts(of text: String) -> (color: String, alpha: String)? {
        let text = text.trimmed
        guard text.utf8.last == UInt8(ascii: ")"), text.prefix(5).lowercased() == "rgba(" else { return nil }
        let parts = text.dropFirst(5).dropLast().split(separator: ",").map { String($0).trimmed }
        guard parts.count == 2, ["#", "{", "$"].contains(where: parts[0].hasPrefix) else { return nil }
        return (parts[0], parts[1])
    }

    static func alpha(_ value: JSON) throws(ReadError) -> Double {
        var alpha: Double?
        if case .number(let number) = value {
            alpha = number
        } else if let text = value.keyword {
            alpha =
                text.hasSuffix("%")
                ? Double(decimal: text.dropLast()).map { $0 / 100 } : Double(decimal: text)
        }
        guard let alpha, (0...1).contains(alpha) else {
            throw ReadError("The alpha \(value.summary) should be a number from 0 to 1, with no arithmetic.")
        }
        return alpha
    }
}
