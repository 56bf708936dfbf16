import ReliefCore

/// The `color` of one entry in an Xcode color set.
enum ColorSetValue {
    /// Gray is taken as equal sRGB parts.
    private static let spaces: [String: ColorSpace] = [
        "srgb": .srgb, "extended-srgb": .srgb, "extended-linear-srgb": .srgbLinear, "display-p3": .displayP3,
        "gray-gamma-22": .srgb, "extended-gray": .srgb,
    ]

    static func color(of value: JSON, isDark: Bool) throws(ReadError) -> SRGB {
        guard let components = value["components"]?.object else {
            guard let reference = value["reference"] else {
                throw ReadError("The color has no 'components'.")
            }
            if let color = SystemColor.color(named: reference.string ?? "", isDark: isDark) { return color }
            throw ReadError(
                "It refers to the system color \(reference.summary), whose value Relief does not know.")
        }
        let name = value["color-space"] ?? .string("srgb")
        guard let keyword = name.keyword, let space = spaces[keyword] else {
            throw ReadError("The color space \(name.summary) is not \(spaces.keys.sorted().alternatives).")
        }
        let isGray = keyword.contains("gray") || (value["color-space"] == nil && components["white"] != nil)
        func part(_ name: String) throws(ReadError) -> Double {
            try component(isGray ? "white" : name, in: components, isExtended: keyword.hasPrefix("extended"))
        }
        let alpha = components["alpha"] == nil ? 1 : try component("alpha", in: components, isExtended: false)
        return try space.color(part("red"), part("green"), part("blue"), alpha: alpha)
    }

    /// Each component has its own spelling: "0.878" and the number 0.878 are shares, "0xE0" and "224" bytes.
    private static func component(_ name: String, in components: JSONObject, isExtended: Bool)
        throws(ReadError) -> Double
    {
        guard let json = components[name] else {
            throw ReadError("The color has no '\(name)' component.")
        }
        var value: Double?
        if case .number(let number) = json {
            value = number
        } else if let text = json.keyword {
            if text.hasPrefix("0x") {
                value = UInt8(text.dropFirst(2), radix: 16).map { Double($0) / 255 }
            } else {
                value = text.contains(".") ? Double(decimal: text) : UInt8(text).map { Double($0) / 255 }
            }
        }
        // A share a little out of range is a wide color, but the number 224 was meant as a byte.
        guard let value, abs(value - 0.5) <= (isExtended ? 16 : 1) else {
            let advice = #"Write a share such as "0.878", or a byte such as "224" or "0xE0"."#
            throw ReadError("The '\(name)' component is \(json.summary). \(advice)")
        }
        return value
    }
}
