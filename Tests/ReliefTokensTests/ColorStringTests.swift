import ReliefCore
import ReliefTokens
import Testing

struct ColorStringTests {
    @Test(
        "Every spelling of one color reads the same",
        arguments: [
            "#639", "663399", "0x663399", "RebeccaPurple", " '#663399' ;", "“663399”",
            "\u{FEFF}#663399\u{A0}",
            "102, 51, 153", "0.4 0.2 0.6", "rgb(40% 20% 60%/1)", "RGBA(102,51,153)", "hsl(-0.25turn 50 40)",
            "hwb(270 20% 40%)", "lab(32.39 38.42 -47.69)", "oklch(44.03% 0.1603 303.37)",
            "color(srgb-linear 0.1329 0.0331 0.3185)", "r\\67 b(102/**/51 153)",
        ])
    func spellings(text: String) throws {
        #expect(try HexColor(SRGB(parsing: text)) == HexColor(0x663399))
    }

    @Test(
        "White is white in every RGB space", arguments: ["display-p3", "a98-rgb", "prophoto-rgb", "rec2020"])
    func whitePoints(space: String) throws {
        #expect(try SRGB(parsing: "color(\(space) 1 1 1)").isWithin(1e-4, of: [1, 1, 1, 1]))
    }

    @Test("Half a level rounds up") func halves() throws {
        for level in 0..<UInt8.max {
            #expect(try HexColor(SRGB(parsing: "rgb(\(level).5 0 0)")).red == level + 1)
        }
    }

    @Test(
        "A refusal says why",
        arguments: [
            ("FF663399", "ARGB"), ("color-mix(in srgb, red, blue)", "color-mix"),
            ("rgb(calc(1) 2 3)", "calc"),
            ("rgb(from red r g b)", "relative"), ("rgb(1 2 3", "parenthesis"),
            ("lab(1e999 0 0)", "too large"),
            ("oklab(0.5 1e200 0)", "too large"), ("oklhc(1 0 0)", "oklch"), ("1.0, 2.0, 3.0", "decimals"),
            ("blac\u{212A}", "CSS color name"),
        ])
    func refusals(text: String, word: String) {
        let error = #expect(throws: ReadError.self) { try SRGB(parsing: text) }
        #expect(error?.cause.contains(word) == true)
    }

    @Test("An error quotes little of the input, and nothing that a terminal obeys") func quoting() throws {
        let text = "\u{1B}[2J" + String(repeating: "z", count: 1000)
        let cause = try #require(#expect(throws: ReadError.self) { try SRGB(parsing: text) }).cause
        #expect(cause.filter { $0 == "z" }.count <= 80)
        #expect(!cause.contains("\u{1B}"))
    }
}
