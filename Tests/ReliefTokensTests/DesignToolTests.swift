import ReliefTokens
import Testing

struct DesignToolTests {
    @Test("A Material theme gives its four schemes, and names what is left out") func material() throws {
        let file = try ColorFile(text: Samples.material)
        #expect(file.listing == ["primary #111111 #444444 #333333 #555555", "Leaf #228833"])
        #expect(file.notes("light-medium-contrast") && file.notes("#336699"))
    }

    @Test("Figma's modes go by name, also through aliases") func figma() throws {
        let file = try ColorFile(text: Samples.figma)
        #expect(file.listing == ["gray/80 #CCCCCC", "page #CCCCCC #333333", "card #CCCCCC #333333"])
        #expect(file.notes("'Party'"))
    }

    @Test(
        "The forms that Figma's plug-ins export",
        arguments: [
            """
            {name: 'A', modes: {m1: 'Light', m2: 'Dark'}, variables: [{name: 'a', type: 'COLOR',
              valuesByMode: {m1: {id: 'elsewhere'}, m2: {r: 1, g: 1, b: 1}},
              resolvedValuesByMode: {m1: {resolvedValue: {r: 0, g: 0, b: 0}}}}]}
            """,
            "{collections: [{name: 'A', modes: ['Light', 'Dark'], variables: [{name: 'a', type: 'COLOR', values: {Light: '#000', Dark: '#fff'}}]}]}",
            """
            {version: 1, collections: [{name: 'A', modes: [{name: 'Dark', variables: [{name: 'a', type: 'color', value: '#fff'}]},
              {name: 'Light', variables: [{name: 'a', type: 'color', value: '#000'}]}]}]}
            """,
        ])
    func plugIns(text: String) throws {
        #expect(try ColorFile(text: text).listing == ["a #000000 #FFFFFF"])
    }

    @Test("A file's own variable keeps its name beside a library's") func remote() throws {
        let file = try ColorFile(
            text:
                "[{name: 'x', remote: true, valuesByMode: {m: '#111'}}, {name: 'x', valuesByMode: {m: '#222'}}]"
        )
        #expect(file.listing == ["Library/x #111111", "x #222222"])
    }

    @Test("Variables of one name are listed with their collections, and a cycle is an error") func clashes()
        throws
    {
        let file = try ColorFile(
            text: """
                [{name: 'A', modes: [], variables: [{name: 'x', valuesByMode: {m: '#111'}}]},
                 {name: 'B', modes: [], variables: [{id: 'v', name: 'x', valuesByMode: {m: {id: 'v'}}}]}]
                """)
        #expect(file.listing == ["A/x #111111", "B/x error"])
        #expect(file.colors[1].error?.cause.contains("cycle") == true)
        #expect(
            #expect(throws: ReadError.self) { try file.color(named: "x") }?.cause.contains("'A/x', 'B/x'")
                == true)
    }
}
