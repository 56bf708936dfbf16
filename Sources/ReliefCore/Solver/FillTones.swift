/// The darker and lighter tones that give a brand color its edge on a surface.
struct FillTones {
    let deep: HexColor
    let lit: HexColor

    private static let recent: Memo<UInt64, FillTones> = .init(capacity: 32)

    /// The tones of a color. They are the same with Increase Contrast, unless that moves the surface.
    static func of(_ color: HexColor, on grounds: Grounds) -> FillTones {
        recent.value(for: UInt64(color.rgb) << 32 | UInt64(grounds.surface.rgb)) {
            FillTones(color, on: grounds)
        }
    }

    private init(_ color: HexColor, on grounds: Grounds) {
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
    }
}
