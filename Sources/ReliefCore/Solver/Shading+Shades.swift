extension Shading {
    /// The least difference in L* between the surface and either shade.
    static let visibleStep: Double = 3

    /// The highlight and shadow, each visibly apart from the surface where black and white leave room.
    func shades(on grounds: Grounds) -> (highlight: HexColor, shadow: HexColor) {
        let level = grounds.surface.lightness
        func visible(_ color: HexColor, _ side: Side) -> HexColor {
            if (color.lightness - level) * side.sign >= Self.visibleStep { return color }
            let needed = level + (Self.visibleStep + 1e-6) * side.sign
            return Tint(color).color(luminance: Lightness.luminance(of: needed), or: side)
        }
        let wanted = wantedShades(on: grounds)
        return (visible(wanted.highlight, .lighter), visible(wanted.shadow, .darker))
    }

    private func wantedShades(on grounds: Grounds) -> (highlight: HexColor, shadow: HexColor) {
        switch self {
        case .perceptual:
            // A shadow deepens the hue of a near-gray, but on a vivid surface that would look like a glow.
            let level = grounds.surface.lightness
            let chroma = grounds.tint.chroma
            let shadow = grounds.tint.withChroma(max(min(chroma * 2.4, 0.03), chroma * 0.72))
            return (
                grounds.tint.withChroma(min(chroma, 0.02 + chroma * 0.7)).color(lightness: level + 8.5),
                shadow.color(lightness: level - (grounds.ink == .lighter ? 14 : 18.5))
            )
        case .hsl(let lighten, let darken):
            func shifted(by amount: Double) -> HexColor {
                var color = HSL(grounds.surface.srgb)
                color.lightness = (color.lightness + amount).clamped(to: 0...1)
                return HexColor(SRGB(color))
            }
            return (shifted(by: lighten.clamped(to: 0...1)), shifted(by: -darken.clamped(to: 0...1)))
        case .custom(let highlight, let shadow):
            return (highlight, shadow)
        }
    }
}
