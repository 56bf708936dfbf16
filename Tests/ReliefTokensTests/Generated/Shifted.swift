import ReliefUI

extension ReliefTheme {
    /// Apply it with `.reliefStyle(.shifted)`.
    static let shifted: ReliefTheme = .init(
        ReliefCore.Theme(
            surface: HexColor(0x5ECFB5),
            accent: HexColor(0x4B3FB0),
            darkAccent: HexColor(0x4FD1C0),
            shading: .hsl(lighten: 0.12, darken: 0.29)
        )
    )
}
