/// The two ends of a brand gradient, for a theme to fill its accented controls with.
///
/// ```swift
/// Theme(surface: surface, accentGradient: AccentGradient(start: violet, end: blue))
/// ```
///
/// Each end keeps its hue, and moves in lightness if it must for one label to be readable all along.
public struct AccentGradient: Hashable, Codable, Sendable {
    /// The color on the side that faces the light.
    public var start: HexColor
    /// The color on the side in shade.
    public var end: HexColor

    /// Creates a gradient.
    public init(start: HexColor, end: HexColor) {
        self.start = start
        self.end = end
    }

    var middle: HexColor { HexColor(SRGB(OKLab(start.linear).mixed(with: OKLab(end.linear), by: 0.5))) }

    /// The lightest or darkest luminance between the ends, whether they are mixed in Oklab or in sRGB.
    func innerLuminance(nearest side: Side) -> Double {
        let startLab = OKLab(start.linear)
        let endLab = OKLab(end.linear)
        // Close colors mix almost in a straight line, and need fewer samples.
        let step: Double = startLab.distance(to: endLab) < 0.15 ? 1 / 4 : 1 / 16
        var result = side.opposite.end
        for place in stride(from: step, to: 1, by: step) {
            let inOKLab = startLab.mixed(with: endLab, by: place).linear.clipped.luminance
            let inSRGB = start.srgb.mixed(with: end.srgb, by: place).luminance
            result = side.farther(result, side.farther(inOKLab, inSRGB))
        }
        return result
    }
}
