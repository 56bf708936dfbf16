/// The colors that a palette's fills are made of, as they were given.
struct BrandColors: Hashable, Sendable {
    var accent: HexColor
    var gradient: AccentGradient?
    var destructive: HexColor?
    var success: HexColor?
    var warning: HexColor?

    func destructive(on grounds: Grounds) -> HexColor {
        destructive ?? HexColor(grounds.ink == .lighter ? 0xFF6B63 : 0xD0312D)
    }

    func success(on grounds: Grounds) -> HexColor {
        success ?? HexColor(grounds.ink == .lighter ? 0x3DD068 : 0x17833F)
    }

    func warning(on grounds: Grounds) -> HexColor { warning ?? HexColor(0xFFB020) }
}
