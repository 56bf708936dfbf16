import SwiftUI

/// Remembers recent themes, so that one made in a `body` is solved once and not for every frame.
final class ThemeCache: @unchecked Sendable {
    struct Seed: Hashable {
        let surface: HexColor
        let accent: HexColor?
        let darkSurface: HexColor?
        let darkAccent: HexColor?
    }

    static let shared: ThemeCache = .init()
    private static let capacity: Int = 64

    private let lock: NSLock = .init()
    private var themes: [Seed: Theme] = [:]
    private let solve: @Sendable (Seed) -> Theme

    init(solve: @escaping @Sendable (Seed) -> Theme = { $0.solved() }) {
        self.solve = solve
    }

    func theme(for seed: Seed) -> Theme {
        lock.lock()
        defer { lock.unlock() }
        if let known = themes[seed] { return known }
        if themes.count >= Self.capacity { themes.removeAll() }
        let theme = solve(seed)
        themes[seed] = theme
        return theme
    }
}

extension ThemeCache.Seed {
    init(surface: Color, accent: Color?, darkSurface: Color?) {
        let (light, dark) = (surface.opaque(in: .light), surface.opaque(in: .dark))
        // The system's colors are brighter in dark mode. Such a variant must not become the dark surface.
        let isDarkVariant =
            dark != light && dark.contrast(with: HexColor(0xFFFFFF)) > dark.contrast(with: HexColor(0))
        let lightAccent = accent?.opaque(in: .light)
        let darkAccent = accent?.opaque(in: .dark)
        self.init(
            surface: light, accent: lightAccent,
            darkSurface: darkSurface?.opaque(in: .dark) ?? (isDarkVariant ? dark : nil),
            darkAccent: darkAccent == lightAccent ? nil : darkAccent)
    }

    func solved() -> Theme {
        Theme(surface: surface, accent: accent, darkSurface: darkSurface, darkAccent: darkAccent)
    }
}

extension Color {
    fileprivate func opaque(in scheme: ColorScheme) -> HexColor {
        var environment = EnvironmentValues()
        environment.colorScheme = scheme
        return opaque(in: environment, over: HexColor(scheme == .dark ? 0 : 0xFFFFFF))
    }
}
