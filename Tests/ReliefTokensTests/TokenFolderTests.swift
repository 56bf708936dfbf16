import Foundation
import ReliefTokens
import TestSupport
import Testing

struct TokenFolderTests {
    private func tokens(_ values: KeyValuePairs<String, String>) -> String {
        "{$type: 'color', \(values.map { "\($0): {$value: '\($1)'}" }.joined(separator: ", "))}"
    }

    @Test(
        "Aliases cross files at any depth, in each appearance",
        arguments: [
            ("light.json", "dark.json"), ("modes/light/a.json5", "modes/dark/a.json5"),
            ("base.json", "z.Dark.tokens.json"),
        ])
    func appearances(light: String, dark: String) throws {
        let file = try ColorFile(files: [
            "a/b/roles.json": tokens(["card": "{page}"]),
            "a/sizes.json": "{$type: 'dimension', gap: {$value: '1px'}}",
            light: tokens(["page": "#111", "ink": "#333"]), dark: tokens(["page": "#222"]),
            "node_modules/x.json": "broken", ".hidden/x.json": "broken",
        ])
        #expect(file.listing.sorted() == ["card #111111 #222222", "ink #333333", "page #111111 #222222"])
        #expect(file.notes == [])
    }

    @Test("A variant of a mode is named and left out") func variants() throws {
        let file = try ColorFile(files: [
            "base.json": tokens(["a": "#111", "b": "#111"]), "dark.json": tokens(["a": "#222"]),
            "dark-dimmed.json": tokens(["a": "#333", "b": "#333"]),
        ])
        #expect(file.listing == ["a #111111 #222222", "b #111111"] && file.notes("dark-dimmed.json"))
    }

    @Test("Files that disagree are an error that lists both, unless their order or themes are given")
    func clashes() throws {
        var files = [
            "one.json": tokens(["a": "#111", "b": "#333"]), "two.json": tokens(["a": "#222", "b": "#333"]),
        ]
        let torn = try ColorFile(files: files)
        #expect(torn.listing == ["a error", "b #333333"])
        #expect(torn.colors[0].error?.cause.contains("'one.json' and another in 'two.json'") == true)

        files["$metadata.json"] = "{tokenSetOrder: ['two', 'one']}"
        let ordered = try ColorFile(files: files)
        #expect(ordered.listing[0] == "a #111111" && ordered.notes("'a'"))

        files["$themes.json"] =
            "[{name: 'Light', selectedTokenSets: {two: 'enabled'}}, {name: 'Dark', selectedTokenSets: {one: 'enabled'}}]"
        #expect(try ColorFile(files: files).listing[0] == "a #222222 #111111")

        files["$themes.json"] = files["$themes.json"]?.replacing("Light", with: "Ours").replacing(
            "Dark", with: "Theirs")
        #expect(try ColorFile(files: files).listing[0] == "a #222222")
    }

    @Test("A cycle across files names the file") func cycle() throws {
        let file = try ColorFile(files: ["a.json": tokens(["a": "{b}"]), "b.json": tokens(["b": "{a}"])])
        #expect(file.colors[1].error?.description.contains(/b\.json:1: .*cycle/) == true)
    }

    @Test("A link in a loop is an error", arguments: [("again", "."), ("b.json", "b.json")])
    func loops(link: String, target: String) throws {
        let scratch = try Scratch()
        try scratch.write(tokens(["a": "#111"]), to: "a.json")
        try FileManager.default.createSymbolicLink(atPath: scratch[link].path, withDestinationPath: target)
        #expect(
            #expect(throws: ReadError.self) { try ColorFile(contentsOf: scratch.url) }?.cause.contains("loop")
                == true)
    }

    @Test("The files of a folder share the limit on size") func size() throws {
        let scratch = try Scratch()
        for name in ["a.json", "b.json"] { try scratch.write(Data(count: 17 << 20), to: name) }
        #expect(
            #expect(throws: ReadError.self) { try ColorFile(contentsOf: scratch.url) }?.cause.contains(
                "add up") == true)
    }
}
