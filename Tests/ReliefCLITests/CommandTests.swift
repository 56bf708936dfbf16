import Foundation
import ReliefCore
import TestSupport
import Testing

@testable import ReliefCLI

@MainActor
struct CommandTests {
    private let scratch: Scratch

    init() throws {
        scratch = try Scratch()
    }

    private func writeSet(_ name: String, light: Double, dark: Double) throws {
        func gray(_ white: Double) -> String {
            #""color": {"color-space": "extended-gray", "components": {"white": \#(white)}}"#
        }
        let traits = #""appearances": [{"appearance": "luminosity", "value": "dark"}]"#
        try scratch.write(
            #"{"colors": [{\#(gray(light))}, {\#(traits), \#(gray(dark))}]}"#,
            to: "\(name).colorset/Contents.json")
    }

    @Test("The arguments make the theme that the library makes") func themeArguments() throws {
        let run = Run("theme", "f0e4d7", "--accent=rgb(194 84 45)", "--dark", "#222", "--format=JSON")
        #expect(
            try run.theme()
                == Theme(
                    surface: HexColor(0xF0E4D7), accent: HexColor(0xC2542D), darkSurface: HexColor(0x222222)))
        #expect(try Run("theme", "Off-White", "--format", "json").theme() == .offWhite)
        #expect(try Run("theme", "--format", "json").theme() == .standard)
        #expect(Run("theme").messages.contains("quotes"))
    }

    @Test(
        "Every liberty gets a note",
        arguments: [("white", "moved"), ("#e4e7ee80", "composited"), ("color(display-p3 0 1 0)", "mapped")])
    func notes(color: String, word: String) {
        let run = Run("theme", color)
        #expect(run.status == .done && run.messages.contains(word))
    }

    @Test(
        "Destructive, success and warning outlast any other change to a theme",
        arguments: [[], ["--accent", "teal"], ["--dark", "#222"], ["linen"], ["--success", "#1DB954"]])
    func signals(change: [String]) throws {
        let path = scratch["theme.json"].path
        let flags = ["--destructive", "#B00020", "--success", "#1DB954", "--warning", "#FFB300"]
        #expect(Run(["theme", "mist", "--output", path] + flags).status == .done)
        let theme = try Run(["theme", "--from", path, "--format", "json"] + change).theme()
        #expect(
            [theme.destructive, theme.success, theme.warning]
                == [0xB00020, 0x1DB954, 0xFFB300].map { HexColor($0) })
    }

    @Test("A dark value that cannot be used gets a note") func darkSignal() throws {
        try writeSet("Good", light: 0.2, dark: 0.8)
        let run = Run("theme", "linen", "--success", "Good", "--from", scratch.url.path, "--format", "json")
        #expect(try run.theme().success == HexColor(0x333333))
        #expect(run.messages.contains("Only the light value of 'Good'"))
    }

    @Test("The table shows the exact fill, and a note tells of a face darkened for its label") func fills() {
        let yellow = Run("theme", "white", "--accent", "#FFCC00")
        #expect(yellow.output.contains(/accentFill( +#FFCC00){4}\n/))
        #expect(!yellow.messages.contains("accent face"))

        let face = Theme(surface: HexColor(0xFFFFFF), accent: HexColor(0x007AFF)).palette(for: .light)
            .accentFill.face
        let blue = Run("theme", "white", "--accent", "#007AFF")
        #expect(blue.messages.contains("darkened from #007AFF to \(face) so that its white label"))
    }

    @Test("A color set's dark value serves dark mode") func darkValues() throws {
        try writeSet("Page", light: 0.8, dark: 0.2)
        try writeSet("Tint", light: 0.2, dark: 0.8)
        let theme = try Run(
            "theme", "page", "--accent", "Tint", "--from", scratch.url.path, "--format", "json"
        ).theme()
        #expect(theme.palette(for: .dark).surface == HexColor(0x333333))
        #expect(theme.palette(for: .dark).accent == HexColor(0xCCCCCC))
        #expect(Run("theme", "--from", scratch["Page.colorset"].path).status == .done)
        #expect(Run("theme", "--from", scratch.url.path).messages.contains("'Page', 'Tint'"))
        #expect(Run("theme", "Paeg", "--from", scratch.url.path).messages.contains("Did you mean 'Page'"))
    }

    @Test("A name in the file wins over the CSS color of that name") func namesComeFirst() throws {
        let url = try scratch.write(
            ##"{"brand": {"blue": {"$type": "color", "$value": "#123456"}}}"##, to: "t.json")
        let theme = try Run("theme", "linen", "--accent", "blue", "--from", url.path, "--format", "json")
            .theme()
        #expect(theme == Theme(surface: HexColor(0xFAF0E6), accent: HexColor(0x123456)))
    }

    @Test("A name that fits two colors is an error, and one that fits a group gets a note")
    func doubtfulNames() throws {
        let path = try scratch.write(
            ##"{"a": {"blue": "#111", "mint": "#111"}, "b": {"blue": "#222", "mint": "#222"}, "red": {"100": "#333"}}"##,
            to: "t.json"
        ).path
        for name in ["blue", "mint"] {
            let run = Run("theme", name, "--from", path)
            #expect(run.status == .badInput && run.messages.contains("'a.\(name)', 'b.\(name)'"))
        }
        let group = Run("theme", "linen", "--accent", "red", "--from", path)
        #expect(group.status == .done && group.messages.contains("'red' is read as the CSS color"))
    }

    @Test("A color pasted from elsewhere gets advice") func pasted() {
        #expect(Run("colors", "#FFE0E5EC").messages.contains("'#E0E5EC'"))
        #expect(Run("theme", "#FFE0E5EC").messages.contains("Android"))
        #expect(Run("colors", "#E0E5ECFF").messages == "")
        #expect(Run("colors", "210 30% 94%").messages.contains("hsl(210 30% 94%)"))
    }

    @Test("A theme file reads back, and is not replaced without --force") func themeFile() throws {
        let path = scratch["theme.json"].path
        let first = Run("theme", "charcoal", "--output", path)
        #expect(first.status == .done && first.output == "")
        let second = Run("theme", "mint", "--output", path)
        #expect(second.status == .badInput && second.messages.contains("--force"))
        #expect(try Run("theme", "--from", path, "--format", "json").output == scratch.read("theme.json"))
        #expect(Run("theme", "mint", "--output", path, "--force").status == .done)
        #expect(try Run("theme", "--from", path, "--format", "json").theme() == .mint)
    }

    @Test("An output of - is standard output, and a name that does not tell the format gets a note")
    func outputNames() {
        #expect(Run("theme", "mist", "--output", "-").output == Run("theme", "mist").output)
        #expect(Run("gallery", "mist", "--output", "-").status == .badInput)
        #expect(Run("theme", "mist", "--output", scratch["a.scss"].path).messages.contains("--format"))
        #expect(!Run("theme", "mist", "--output", scratch["a.txt"].path).messages.contains("--format"))
        let odd = Run("theme", "mist", "--format", "css", "--output", scratch["a.swift"].path)
        #expect(odd.messages.contains("named like swift"))
    }

    @Test("A listing keeps odd names as text, and shows errors in place") func listing() throws {
        let url = try scratch.write(
            #"{"$type": "color", "a\"\\\n\u001b": {"$value": "color(srgb 2 0 0 / 0.5)"}, "b": {"$value": "{c}"}}"#,
            to: "t.json")
        let run = Run("colors", url.path, "--format", "json")
        let json = try #require(
            JSONSerialization.jsonObject(with: Data(run.output.utf8)) as? [String: [String: Any]])
        #expect(run.status == .failed)
        #expect(json["a\"\\\n\u{1B}"]?["darkHighContrast"] as? [Double] == [2, 0, 0, 0.5])
        #expect(json["b"]?["error"] is String)
        let table = Run("colors", url.path)
        #expect(table.status == .failed && table.output.contains("a\""))
        #expect(!(table.output + table.messages).contains("\u{1B}"))
    }

    @Test("A failing pair is not rounded up, and the color offered passes") func contrast() throws {
        let run = Run("contrast", "#0078D7", "white")
        #expect(run.status == .failed && run.output.contains("4.49:1"))
        let offered = try #require(run.output.split(separator: "\n").last?.prefix(7))
        #expect(Run("contrast", String(offered), "white").status == .done)
        #expect(Run("contrast", "#0078D7", "white", "--min", "3:1").status == .done)
        #expect(Run("contrast", "red", "gray", "--min", "7").output.contains("No color"))
    }

    @Test("A pair from a file must pass in dark mode too") func contrastInTheDark() throws {
        try writeSet("Page", light: 0.9, dark: 0.1)
        let run = Run("contrast", "black", "Page", "--from", scratch.url.path)
        #expect(run.status == .failed && run.output.contains("pass (") && run.output.contains("fail ("))
    }
}
