import ReliefUI

extension ReliefTheme {
    /// Apply it with `.reliefStyle(.everything)`.
    static let everything: ReliefTheme = .init(
        ReliefCore.Theme(
            surface: HexColor(0xF0E4D7),
            accent: HexColor(0xC2542D),
            darkSurface: HexColor(0x30282A),
            darkAccent: HexColor(0xF29B63),
            accentGradient: AccentGradient(start: HexColor(0xC2542D), end: HexColor(0xB32A5F)),
            destructive: HexColor(0xB00020),
            success: HexColor(0x1DB954),
            warning: HexColor(0xFFB300),
            shading: .custom(highlight: HexColor(0xFFFFFF), shadow: HexColor(0xC0B09F)),
            style: SurfaceStyle(depth: 1.25, lightAngle: -30, intensity: 0.8, face: .concave, rim: .none)
        )
    )
}
