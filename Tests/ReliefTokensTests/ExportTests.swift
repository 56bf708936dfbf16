import Foundation
import ReliefCore
import ReliefTokens
import TestSupport
import Testing

struct ExportTests {
    @Test("The theme file opens through Codable and through the reader", arguments: Theme.named.map(\.theme))
    func themeFile(theme: Theme) throws {
        let text = try ThemeExport(theme).json
        #expect(try JSONDecoder().decode(Theme.self, from: Data(text.utf8)) == theme)
        #expect(try ColorFile(text: text).theme == theme)
    }

    @Test("Tokens in one file have a group for each appearance, with the surface's own shadows")
    func shadowTokens() throws {
        struct Group: Decodable {
            struct Layer: Decodable {
                struct Length: Decodable { let value: Double }
                let offsetX: Length
                let blur: Length
                let inset: Bool
            }
            struct Shadow: Decodable {
                let layers: [Layer]
                enum CodingKeys: String, CodingKey { case layers = "$value" }
            }
            let shadow: [String: Shadow]
        }
        let text = ThemeExport(.standard).designTokens
        let palette = Theme.standard.palette(for: .dark)
        #expect(try ColorFile(text: text).hex("dark.color.text") == palette.text)

        let groups = try JSONDecoder().decode([String: Group].self, from: Data(text.utf8))
        let layer = try #require(groups["dark"]?.shadow["sunken"]?.layers.last)
        let shade = Surface(depth: -1, width: 50, height: 50, palette: palette).innerShadow
        #expect(
            layer.inset && abs(layer.offsetX.value - shade.x) < 0.01
                && abs(layer.blur.value - 2 * shade.radius) < 0.01)
    }

    @Test("The CSS defines every property that it uses, for every appearance") func css() throws {
        let css = ThemeExport(.standard).css
        let uses = css.matches(of: /var\((--[^),]+)/)
        #expect(!uses.isEmpty)
        for match in uses {
            #expect(css.components(separatedBy: " \(match.1): ").count - 1 == 2 * Appearance.allCases.count)
        }
        let last = try #require(
            css.components(separatedBy: "(prefers-color-scheme: dark) and (prefers-contrast: more)").last)
        let color = try #require(last.firstMatch(of: /--relief-secondary-text: (#[0-9a-f]{6});/)).1
        #expect(try HexColor(String(color)) == Theme.standard.palette(for: .darkHighContrast).secondaryText)
    }

    @Test(
        "A name becomes a plain identifier and a folder inside the catalog",
        arguments: [
            ("Brand blue", "brandBlue"), ("../../up", "up"), ("a\"); evil() //\n", "aEvil"),
            ("default", "defaultTheme"),
            ("2026", "theme2026"), ("Café", "cafe"), ("/", "custom"),
        ])
    func names(name: String, identifier: String) throws {
        let export = ThemeExport(.standard, name: name)
        #expect(export.swift.contains("static let \(identifier): ReliefTheme"))
        let scratch = try Scratch()
        try export.writeAssetCatalog(to: scratch["in/A.xcassets"])
        #expect(try scratch.paths().allSatisfy { $0 == "in" || $0.hasPrefix("in/A.xcassets") })
        #expect(
            try ColorFile(contentsOf: scratch["in/A.xcassets"]).colors.count == Palette.Role.allCases.count)
    }
}
