/// Relief's choice of accent for a theme that gives none.
struct AccentPair {
    let onLight: HexColor
    let onDark: HexColor

    static let blue: AccentPair = .init(0x3F63E0, 0x3CA0F0)

    private init(_ onLight: UInt32, _ onDark: UInt32) {
        self.onLight = HexColor(onLight)
        self.onDark = HexColor(onDark)
    }

    /// The middle of a gradient, deep enough on light surfaces for a white label.
    init(_ gradient: AccentGradient) {
        onDark = gradient.middle
        onLight = onDark.adjusted(toContrast: 4.8, with: HexColor(0xFFFFFF)) ?? onDark
    }

    /// Chosen by eye for each band of OKLCH hue, since one formula turns yellows to mud.
    init(suiting surface: HexColor) {
        let color = OKLCH(surface.srgb)
        self =
            switch color.hue {
            case _ where color.chroma < 0.018: .blue
            case 35..<115: AccentPair(0xB4481F, 0xF29B63)  // Terracotta on sand, orange and yellow.
            case 115..<160: AccentPair(0x1E7546, 0x62C98B)  // Forest on green.
            case 160..<215: AccentPair(0x4B3FB0, 0x4FD1C0)  // Indigo on mint and teal, and aqua in the dark.
            case 215..<290: .blue
            case 290..<335: AccentPair(0x7A3FCB, 0xC09BFA)  // Violet on lilac.
            default: AccentPair(0xB32A5F, 0xF98BB0)  // Berry on pink and red.
            }
    }

    func accent(on surface: HexColor) -> HexColor {
        let grounds = Grounds(surface: surface)
        return grounds.fit(grounds.ink == .lighter ? onDark : onLight, ratio: 3.6)
    }
}
