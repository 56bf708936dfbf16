extension Palette {
    /// The brand's colors for a header, from top to bottom. In dark mode they are deep enough for white text.
    package var headerColors: [HexColor] {
        let color = accentFill.face
        let ends =
            brand.gradient == nil
            ? [accentFill.start, color.deepened(toLuminance: color.luminance(shiftedBy: -8))]
            : [accentFill.start, accentFill.end]
        guard appearance.isDark else { return ends }
        return zip(ends, [5.1, 7]).map { $0.deepened(toLuminance: Contrast.luminance($1, .darker, than: 1)) }
    }
}
