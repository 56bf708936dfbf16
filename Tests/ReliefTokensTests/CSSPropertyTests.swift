import ReliefCore
import ReliefTokens
import Testing

struct CSSPropertyTests {
    private func read(_ text: String) throws -> ColorFile { try ColorFile(text: text, name: "a.css") }

    @Test("Each var() is resolved in each appearance, and other properties are skipped") func sample() throws
    {
        let file = try read(Samples.css)
        #expect(
            file.listing == [
                "color-page #CCCCCC #333333", "page #CCCCCC #333333", "ink #111111 #EEEEEE",
                "link #111111 #EEEEEE",
            ])
        #expect(file.notes == [])
        #expect(try file.color(named: "--ink").name == "ink")
    }

    @Test(
        "The usual ways to select dark mode",
        arguments: [
            "html.dark {%}", "[data-theme=dark] {%}", ":root[data-bs-theme='dark'] {%}",
            ".kit-theme-dark, .x {%}",
            "@media screen and (prefers-color-scheme:dark) { :root:not(.light) {%} }",
            ":root { &.dark-mode {%} }",
            ":root { @media (prefers-color-scheme: dark) {%} }", ":root { @variant dark {%} }",
            ":is(.dark *) {%}",
        ])
    func dark(rule: String) throws {
        #expect(
            try read(rule.replacing("%", with: "--a: #222") + ":root {--a: #111}").listing == [
                "a #111111 #222222"
            ])
    }

    @Test(
        "A value for a part of the page or another condition is named, and not used",
        arguments: [
            ".card {%}", ".navbar-dark {%}", ".dark .card {%}", "[data-theme=dark-blue] {%}",
            "@media print { :root {%} }",
            "@media not (prefers-color-scheme: dark) { :root {%} }",
            "@supports (color: lab(0 0 0)) { :root {%} }",
        ])
    func elsewhere(rule: String) throws {
        let file = try read(":root {--a: #111}" + rule.replacing("%", with: "--a: #222"))
        #expect(file.listing == ["a #111111"] && file.notes("are not read"))
    }

    @Test("With no color for the whole page, the first selector stands for it") func scoped() throws {
        let file = try read(".app {--a: #111} .dark .app {--a: #222} .other {--a: #333}")
        #expect(file.listing == ["a #111111 #222222"] && file.notes("'.app'") && file.notes("'.other'"))
    }

    @Test("What is guessed or cannot be told gets a note or an error") func doubts() throws {
        let file = try read(
            """
            :root { --a: 17 34 51; --b: rgb(var(--a) / 50%); --c: 49% 0.3 275; --d: var(--gone);
              --e: hsl(var(--gone)); --f: color-mix(in srgb, red, blue); --g: var(--h); --h: var(--g, red) }
            .dark { --i: #111 }
            """)
        #expect(
            file.listing == [
                "a #112233", "b #112233/0.5", "e error", "f error", "g error", "h error", "i error #111111",
            ])
        #expect(file.notes("blue in 'a'") && file.notes("'c', 'd'"))
        #expect(try file.color(named: "g").error?.cause.contains("cycle") == true)
    }

    @Test("Relief's own CSS reads back in every appearance") func export() throws {
        let file = try read(ThemeExport(.mist).css)
        for appearance in Appearance.allCases {
            #expect(try file.hex("relief-text", appearance) == Theme.mist.palette(for: appearance).text)
        }
    }

    @Test("A long chain resolves, and values that double at every step stay small") func growth() throws {
        let chain = (0..<3000).map { "--a\($0): var(--a\($0 + 1));" }.joined()
        let doubling = (0..<80).map { "--b\($0 + 1): var(--b\($0)) var(--b\($0));" }.joined()
        let file = try read(":root { \(chain) --a3000: red; --b0: 1px; \(doubling) }")
        #expect(try file.colors.count == 3001 && file.hex("a0") == HexColor(0xFF0000))
    }

    @Test(
        "A broken sheet names the line and the cause",
        arguments: [
            ("\n:root { --a: red;", "closing"), ("\n/* a", "comment"),
            (":root {\n--a: rgb(1 2 3; }", "parenthesis"),
            ("\n" + String(repeating: "a {", count: 201), "200 deep"),
        ])
    func broken(text: String, word: String) {
        let error = #expect(throws: ReadError.self) { try read(text) }
        #expect(error?.line == 2 && error?.cause.contains(word) == true)
    }
}
