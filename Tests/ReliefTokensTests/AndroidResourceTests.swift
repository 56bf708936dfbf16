import ReliefTokens
import TestSupport
import Testing

struct AndroidResourceTests {
    private func resources(_ colors: KeyValuePairs<String, String>) -> String {
        "<resources>\(colors.map { "<color name='\($0)'>\($1)</color>" }.joined())</resources>"
    }

    @Test("Alpha comes first, and references are followed") func file() throws {
        #expect(
            try ColorFile(text: Samples.android).listing == [
                "page #CCCCCC", "veil #112233/0.5", "haze #112233/0.53", "bar #CCCCCC", "ink #000000",
            ])
    }

    @Test("values-night is dark, also through a reference, and other qualifiers are named") func folder()
        throws
    {
        let file = try ColorFile(files: [
            "res/values/colors.xml": resources(["page": "#111", "twice": "#111"]),
            "res/values/strings.xml": "<broken",
            "res/values/more.xml": resources(["bar": "@color/page", "twice": "#222"]),
            "res/values-night/colors.xml": resources(["page": "#222"]),
            "res/values-v31/colors.xml": resources(["page": "#333"]),
        ])
        #expect(file.listing == ["page #111111 #222222", "twice error", "bar #111111 #222222"])
        #expect(file.notes("values-v31"))
    }

    @Test("One file tells of the dark values beside it") func nightBeside() throws {
        let scratch = try Scratch()
        try scratch.write(resources(["a": "#222"]), to: "values-night/colors.xml")
        let url = try scratch.write(resources(["a": "#111"]), to: "values/colors.xml")
        #expect(try ColorFile(contentsOf: url).notes("values-night"))
    }

    @Test(
        "A broken color says why",
        arguments: [
            ("@color/a", "cycle"), ("@color/b", "names nothing"), ("?attr/b", "theme"), ("red", "#RRGGBB"),
        ])
    func brokenColor(value: String, word: String) throws {
        #expect(try ColorFile(text: resources(["a": value])).colors[0].error?.cause.contains(word) == true)
    }

    @Test(
        "A broken file says why, and no entity is expanded",
        arguments: [
            ("<resources><color name='a'>#111</color>", "ends early"), ("<svg/>", "'svg'"),
            ("<resources>" + String(repeating: "<a>", count: 200), "200 deep"),
            ("<!DOCTYPE resources [<!ENTITY a SYSTEM 'other.xml'>]><resources>&a;</resources>", "entities"),
        ])
    func brokenFile(text: String, word: String) {
        #expect(#expect(throws: ReadError.self) { try ColorFile(text: text) }?.cause.contains(word) == true)
    }
}
