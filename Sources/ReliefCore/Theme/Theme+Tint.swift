extension Theme {
    private struct Tinting: Hashable {
        let palette: Palette
        let accent: HexColor
    }

    private static let recentTints: Memo<Tinting, Palette> = .init(capacity: 256)

    /// The theme with another accent, and every other color as it is.
    package func tinted(_ accent: HexColor, dark: HexColor) -> Theme {
        var theme = self
        theme.inputs.setAccent(accent, dark: dark)
        theme.palettes = palettes.map { Self.palette($0, tinted: $0.appearance.isDark ? dark : accent) }
        return theme
    }

    /// A palette with another accent. Recent results are remembered.
    package static func palette(_ palette: Palette, tinted accent: HexColor) -> Palette {
        recentTints.value(for: Tinting(palette: palette, accent: accent)) { palette.tinted(accent) }
    }
}
