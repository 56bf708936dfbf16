import SwiftUI
import Testing

@testable import ReliefCore
@testable import ReliefUI

@MainActor
struct ThemeSolvingTests {
    private let sand = ReliefTheme(surface: Color(hex: HexColor(0xF0E4D7)), accent: .orange)

    @Test func colorsBringTheirDarkVariantsOnlyWhereTheySuit() {
        #expect(sand.palette(for: .light).surface == HexColor(0xF0E4D7))
        #expect(sand.solution.accent == HexColor(0xFF9500) && sand.solution.darkAccent == HexColor(0xFF9F0A))
        #expect(ReliefTheme(surface: .mint).palette(for: .dark).takesLightText)
        #expect(ReliefTheme(surface: Color.black.opacity(0.1)).solution.surface.srgb.lightness > 85)
    }

    @Test func aColorThatIsNoColorStillGivesAReadableTheme() {
        let theme = ReliefTheme(surface: Color(red: .nan, green: .infinity, blue: -4), accent: .clear)
        #expect(Appearance.allCases.allSatisfy { theme.palette(for: $0).pairs.allSatisfy(\.passes) })
    }

    @Test func aThemeIsSolvedOnce() {
        // Every solve makes a new array of palettes, so only a remembered theme shares its storage.
        func sharesStorage(_ one: ReliefTheme, _ other: ReliefTheme) -> Bool {
            one.solution.palettes.withUnsafeBufferPointer { first in
                other.solution.palettes.withUnsafeBufferPointer { $0.baseAddress == first.baseAddress }
            }
        }
        let theme = ReliefTheme(surface: .teal, accent: .red)
        #expect(sharesStorage(theme, ReliefTheme(surface: .teal, accent: .red)))
        #expect(
            sharesStorage(theme, ReliefTheme(surface: .teal, accent: .red, style: SurfaceStyle(depth: 2))))

        let solvedAgain = ReliefTheme(
            ThemeCache.Seed(surface: .teal, accent: .red, darkSurface: nil).solved())
        #expect(solvedAgain == theme && !sharesStorage(theme, solvedAgain))
    }

    @Test func theCacheSolvesASeedOnce() {
        // The cache solves on the thread that asks.
        final class Counter: @unchecked Sendable { var count = 0 }
        let solves = Counter()
        let cache = ThemeCache { seed in
            solves.count += 1
            return seed.solved()
        }
        for _ in 0..<10 {
            _ = cache.theme(for: ThemeCache.Seed(surface: .teal, accent: .red, darkSurface: nil))
        }
        #expect(solves.count == 1)
    }

    @Test func aThemeFileLoadsAtRunTime() throws {
        #expect(try JSONDecoder().decode(ReliefTheme.self, from: JSONEncoder().encode(sand)) == sand)
    }
}
