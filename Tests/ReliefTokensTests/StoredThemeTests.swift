import Foundation
import ReliefCore
import ReliefTokens
import Testing

struct StoredThemeTests {
    private struct Stored: Decodable {
        let accent: HexColor
        let darkAccent: HexColor?
        let palettes: [String: [String: HexColor]]
    }

    @Test("A theme file of the first release opens whole", arguments: StoredThemes.all)
    func opensWhole(text: String) throws {
        let stored = try JSONDecoder().decode(Stored.self, from: Data(text.utf8))
        let theme = try JSONDecoder().decode(Theme.self, from: Data(text.utf8))
        let file = try ColorFile(text: text)
        #expect(file.theme == theme && file.notes == [])
        #expect(theme.moves.filter { [.stalePalette, .brokenPalette].contains($0.reason) } == [])

        for appearance in Appearance.allCases {
            let palette = theme.palette(for: appearance)
            let colors = try #require(stored.palettes[appearance.rawValue])
            #expect(colors.count == 17)
            for (name, color) in colors {
                #expect(try palette[#require(Palette.Role(rawValue: name))] == color)
                #expect(try file.hex(name, appearance) == color)
            }
            let accent = appearance.isDark ? stored.darkAccent ?? stored.accent : stored.accent
            #expect(palette.accentFill.color == accent)
        }
    }
}
