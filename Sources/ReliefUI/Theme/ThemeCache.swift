import SwiftUI

/// Remembers recent themes, so that one made in a `body` is solved once and not for every frame.
final class ThemeCache: Sendable {
    struct Seed: Hashable {
        let surface: HexColor
        let accent: HexColor?
        let darkSurface: HexColor?
        let darkAccent: HexColor?
        let destructive: HexColor?
        let success: HexColor?
        let warning: HexColor?
    }

    static let shared: ThemeCache = .init()

    private let themes: Memo<Seed, Theme> = .init(capacity: 64)
    private let solve: @Sendable (Seed) -> Theme

    init(solve: @escaping @Sendable (Seed) -> Theme = { $0.solved() }) {
        self.solve = solve
    }

    func theme(for seed: Seed) -> Theme { themes.value(for: seed) { solve(seed) } }
}

extension ThemeCache.Seed {
    init(
        surface: Color, accent: Color?, darkSurface: Color?, darkAccent: Color? = nil,
        destructive: Color? = nil, success: Color? = nil, warning: Color? = nil
    ) {
        let (light, dark) = (surface.opaque(in: .light), surface.opaque(in: .dark))
        // The system's colors are brighter in dark mode. Such a variant must not become the dark surface.
        let isDarkVariant = dark != light && dark.contrast(with: .white) > dark.contrast(with: HexColor(0))
        let lightAccent = accent?.opaque(in: .light)
        let darkAccent = (darkAccent ?? accent)?.opaque(in: .dark)
        self.init(
            surface: light, accent: lightAccent,
            darkSurface: darkSurface?.opaque(in: .dark) ?? (isDarkVariant ? dark : nil),
            darkAccent: darkAccent == lightAccent ? nil : darkAccent,
            destructive: destructive?.opaque(in: .light), success: success?.opaque(in: .light),
            warning: warning?.opaque(in: .light))
    }

    func solved() -> Theme {
        Theme(
            surface: surface, accent: accent, darkSurface: darkSurface, darkAccent: darkAccent,
            destructive: destructive, success: success, warning: warning)
    }
}

extension Color {
    fileprivate func opaque(in scheme: ColorScheme) -> HexColor {
        var environment = EnvironmentValues()
        environment.colorScheme = scheme
        return opaque(in: environment, over: HexColor(scheme == .dark ? 0 : 0xFFFFFF))
    }
}
