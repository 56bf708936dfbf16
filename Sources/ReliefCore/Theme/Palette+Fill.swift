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
    /// Solves a fill. With a gradient, the color only gives the tones, and the face runs between its ends.
    init(_ color: HexColor, gradient: AccentGradient? = nil, text: HexColor, on grounds: Grounds, aims: Aims)
    {
        let (plain, tones) = (FillFace.of(color, gradient: gradient), FillTones.of(color, on: grounds))
        (self.color, self.text, deep, lit) = (color, text, tones.deep, tones.lit)
        (face, start, end, label, worstGround) = (
            plain.face, plain.start, plain.end, plain.label, plain.worstGround
        )
        mark =
            grounds.contrast(of: color) >= min(aims.edge, 3.2)
            ? color : grounds.tone(of: color, ratio: aims.edge)
        needsEdge = [color, start, face, end].contains { grounds.contrast(of: $0) < 3.3 }
    }
}
