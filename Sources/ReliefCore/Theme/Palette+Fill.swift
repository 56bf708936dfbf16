extension Palette {
    /// A brand color as the fill of a control, with the label and the edge that are solved around it.
    ///
    /// The color is kept exactly, even where it is under 3:1 on the surface: the control then gets an edge in
    /// ``deep`` or ``lit``. Only a color with a white label is darkened, and only as far as that label needs.
    public struct Fill: Hashable, Sendable {
        /// The color as it was given. A face with no label on it, such as a switch's, is this color.
        public let color: HexColor
        /// The middle of a face with a label on it.
        public let face: HexColor
        /// The end of that face toward the light.
        public let start: HexColor
        /// The end of that face away from the light.
        public let end: HexColor
        /// A label: 4.5:1 all over that face.
        public let label: HexColor
        /// A darker tone, for the edge on a light surface and for shadows inside the fill.
        public let deep: HexColor
        /// A lighter tone, for the edge on a dark surface and for the lip.
        public let lit: HexColor
        /// A line, dot or ring: the color itself if it has 3:1 on every ground, or else a tone that has.
        public let mark: HexColor
        /// Text in the color's hue: 4.5:1 on every ground.
        public let text: HexColor
        /// Whether the fill is too close to a ground to be seen without an edge.
        public let needsEdge: Bool

        /// The color on the face that is nearest to the label. What is readable on it is readable all over.
        let worstGround: HexColor
    }
}

extension Palette.Fill {
    /// The lightest L* that takes a white label. It is that of the system's blue, red and purple.
    private static let lightestUnderWhite: Double = 57.3

    /// Solves a fill. With a gradient, the color only gives the tones, and the face runs between its ends.
    init(_ color: HexColor, gradient: AccentGradient? = nil, text: HexColor, on grounds: Grounds, aims: Aims)
    {
        let takesWhite = (gradient?.middle ?? color).lightness <= Self.lightestUnderWhite
        let tint = Tint(color)
        self.color = color
        self.text = text
        label =
            takesWhite
            ? .white : tint.withChroma(min(tint.chroma, 0.04)).color(lightness: min(9, color.lightness - 52))
        // A dark label has more in hand, because a press shades its face toward it.
        let away: Side = takesWhite ? .darker : .lighter
        let limit = Contrast.luminance(takesWhite ? 4.6 : 4.8, away, than: label.luminance)
        let plain = color.toned(away, toLuminance: limit)
        // A color as light as yellow has no room to get lighter without going pale.
        let ends = Self.ends(
            gradient
                ?? AccentGradient(
                    start: plain.brightened(
                        toLuminance: min(
                            plain.luminance(shiftedBy: plain.lightness > 78 ? 1 : 3),
                            takesWhite ? limit * 0.98 : 1)),
                    end: plain.deepened(
                        toLuminance: max(plain.luminance(shiftedBy: -4.5), takesWhite ? 0 : limit))),
            past: limit, away)
        (start, end) = (ends.start, ends.end)
        face = gradient == nil ? plain : ends.middle.toned(away, toLuminance: limit)
        worstGround = Tint(face).color(
            luminance: [start, face, end].map(\.luminance).reduce(
                ends.innerLuminance(nearest: away.opposite), away.opposite.farther),
            or: away.opposite)

        // A blurred edge reaches only about four fifths of its color, so these lie well past 3:1.
        let surface = grounds.surface.luminance
        let isDark = grounds.ink == .lighter
        // In a light theme the edge lies against the fill's own glow.
        let glow = grounds.surface.srgb.mixed(with: color.srgb, by: 0.4).luminance
        let deepest =
            isDark
            ? Contrast.luminance(4.8, .darker, than: 1)
            : min(
                Contrast.luminance(5.2, .darker, than: surface), Contrast.luminance(4.6, .darker, than: glow))
        deep = color.deepened(toLuminance: min(color.luminance(shiftedBy: -16), deepest))
        lit = color.brightened(
            toLuminance: isDark
                ? max(color.luminance(shiftedBy: 20), Contrast.luminance(5, .lighter, than: surface))
                : min(color.luminance(shiftedBy: 18), Lightness.luminance(of: 92)))
        mark =
            grounds.contrast(of: color) >= min(aims.edge, 3.2)
            ? color : grounds.tone(of: color, ratio: aims.edge)
        needsEdge = [color, start, face, end].contains { grounds.contrast(of: $0) < 3.3 }
    }

    /// A gradient's ends, moved toward a side until every mix of them is past a luminance.
    private static func ends(_ wanted: AccentGradient, past limit: Double, _ side: Side) -> AccentGradient {
        var (gradient, aim) = (wanted, limit)
        // A mix of two hues can be darker or lighter than both of them. Black or white ends the search.
        for _ in 0..<100 {
            gradient = AccentGradient(
                start: wanted.start.toned(side, toLuminance: aim),
                end: wanted.end.toned(side, toLuminance: aim))
            if (gradient.innerLuminance(nearest: side.opposite) - limit) * side.sign > -0.001 { break }
            aim += 0.01 * side.sign
        }
        return gradient
    }
}
