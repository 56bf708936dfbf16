import Foundation
import ReliefTokens
import ReliefUI
import TestSupport
import Testing

/// The files in `Generated` are the export's own output, so building these tests compiles it against ReliefUI.
struct SwiftExportTests {
    private static let everything = Theme(
        surface: HexColor(0xF0E4D7), accent: HexColor(0xC2542D), darkSurface: HexColor(0x30282A),
        darkAccent: HexColor(0xF29B63),
        accentGradient: AccentGradient(start: HexColor(0xC2542D), end: HexColor(0xB32A5F)),
        destructive: HexColor(0xB00020), success: HexColor(0x1DB954), warning: HexColor(0xFFB300),
        shading: .custom(highlight: HexColor(0xFFFFFF), shadow: HexColor(0xC0B09F)),
        style: SurfaceStyle(depth: 1.25, lightAngle: -30, intensity: 0.8, face: .concave, rim: .none))

    @Test(
        "The Swift that is written compiles, and makes the same theme",
        arguments: [
            ("Everything", everything, ReliefTheme.everything), ("Shifted", Theme.mint, ReliefTheme.shifted),
        ])
    func compiles(name: String, theme: Theme, compiled: ReliefTheme) throws {
        let url = SharedCases.packageRoot.appendingPathComponent(
            "Tests/ReliefTokensTests/Generated/\(name).swift")
        let source = ThemeExport(theme, name: name).swift
        #expect(
            try String(contentsOf: url, encoding: .utf8) == source, "Replace \(url.path) with:\n\(source)")
        #expect(compiled == ReliefTheme(theme))
    }
}
