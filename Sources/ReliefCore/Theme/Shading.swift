/// How a theme gets its highlight and shadow from its surface.
///
/// Whichever way is chosen, each shade is moved to at least 3 L* from the surface.
public enum Shading: Hashable, Sendable {
    /// Steps of perceived lightness that keep the hue, and look equally deep on any surface.
    case perceptual
    /// Steps of HSL lightness, from 0 to 1, as in the tutorials and CSS generators.
    case hsl(lighten: Double = 0.12, darken: Double = 0.29)
    /// Colors of your own, for the appearance that the theme's `surface` belongs to. The other is perceptual.
    case custom(highlight: HexColor, shadow: HexColor)
}

extension Shading: Codable {
    private enum CodingKeys: CodingKey {
        case method, lighten, darken, highlight, shadow
    }

    private enum Method: String, Codable {
        case perceptual, hsl, custom
    }

    /// Reads the shading of a theme file.
    public init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: CodingKeys.self)
        switch try values.decode(Method.self, forKey: .method) {
        case .perceptual:
            self = .perceptual
        case .hsl:
            self = try .hsl(
                lighten: values.decode(Double.self, forKey: .lighten),
                darken: values.decode(Double.self, forKey: .darken))
        case .custom:
            self = try .custom(
                highlight: values.decode(HexColor.self, forKey: .highlight),
                shadow: values.decode(HexColor.self, forKey: .shadow))
        }
    }

    /// Writes the shading as a theme file holds it.
    public func encode(to encoder: any Encoder) throws {
        var values = encoder.container(keyedBy: CodingKeys.self)
        switch self {
        case .perceptual:
            try values.encode(Method.perceptual, forKey: .method)
        case .hsl(let lighten, let darken):
            try values.encode(Method.hsl, forKey: .method)
            try values.encode(lighten, forKey: .lighten)
            try values.encode(darken, forKey: .darken)
        case .custom(let highlight, let shadow):
            try values.encode(Method.custom, forKey: .method)
            try values.encode(highlight, forKey: .highlight)
            try values.encode(shadow, forKey: .shadow)
        }
    }
}
