import ReliefCore
import ReliefTokens
import Testing

struct DesignTokenTests {
    private func colors(_ members: some Sequence<String>) throws -> ColorFile {
        try ColorFile(text: #"{"$type": "color", \#(members.joined(separator: ","))}"#)
    }

    @Test("A group that extends another has its tokens and type, and may override them at any depth")
    func extending() throws {
        let file = try ColorFile(
            text: """
                {"late": {"$extends": "{brand.deep}"},
                 "ui": {"$type": "color", "base": {"a": {"$value": "red"},
                   "deep": {"b": {"$value": "lime"}, "c": {"$value": "blue"}}}},
                 "brand": {"$extends": "{ui.base}", "deep": {"c": {"$value": "{brand.a}"}}}}
                """)
        #expect(try file.hex("brand.deep.b") == HexColor(0x00FF00))
        #expect(try file.hex("brand.deep.c") == HexColor(0xFF0000))
        #expect(try file.hex("ui.base.deep.c") == HexColor(0x0000FF))
        #expect(try file.hex("late.b") == HexColor(0x00FF00))
    }

    @Test("An alias takes its target's type before its group's, and other types are left out")
    func types() throws {
        let file = try colors([
            #""gap": {"$type": "dimension", "$value": "4px"}, "alsoGap": {"$value": "{gap}"}"#,
            #""ink": {"$value": "red"}, "sizes": {"$type": "dimension", "ink": {"$value": "{ink}"}}"#,
        ])
        #expect(file.colors.map(\.name) == ["ink", "sizes.ink"])
    }

    @Test("Pointers undo their escapes, and Tokens Studio's rgba() sets the alpha")
    func pointersAndAlpha() throws {
        let file = try colors([
            ##""a/b c": {"$value": "#336699"}, "p": {"$value": {"$ref": "#/a~1b%20c/$value"}}"##,
            #""half": {"$type": "number", "$value": 0.5}, "faded": {"$value": "rgba({p}, {half})"}"#,
            #""direct": {"$value": "rgba( #369 , 50% )"}"#,
        ])
        for name in ["faded", "direct"] {
            #expect(try file.color(named: name).color(for: .dark).isWithin(1e-9, of: [0.2, 0.4, 0.6, 0.5]))
        }
    }

    @Test("A pointer may lead to another pointer, and a misspelled type gets a note") func leniency() throws {
        let file = try colors([
            ##""a": {"$ref": "#/b/$value"}, "b": {"$ref": "#/c"}, "c": {"$value": "red"}"##,
            #""d": {"$type": "colour", "$value": "red"}"#,
        ])
        #expect(try file.hex("a") == file.hex("c"))
        #expect(file.notes.count == 1 && file.notes[0].contains("'colour'"))
    }

    @Test("An alias into other sets follows the theme that turns them on") func sets() throws {
        let file = try ColorFile(text: Samples.sets)
        #expect(try file.hex("parts.card") == file.hex("day.page"))
        #expect(try file.hex("line") == file.hex("core.gray"))
        #expect(file.notes.count == 1)
        #expect(throws: ReadError.self) { try file.color(named: "page") }
    }

    @Test(
        "A broken token says why, and hides no other",
        arguments: [
            (#"{"$value": "{bad}"}"#, "cycle"), (#"{"$value": "{gone}"}"#, "names nothing"),
            (#"{"$value": "{group}"}"#, "group"), (##"{"$ref": "#/group"}"##, "group"),
            (##"{"$ref": "other.json#/a"}"##, "outside"),
            (#"{"$type": "color", "$value": "{group.gap}"}"#, "dimension"), (#"{"$value": null}"#, "null"),
            (#"{"$value": "{good} * 2"}"#, "arithmetic"),
            (#"{"$value": "rgba({good}, 1 / 2)"}"#, "arithmetic"),
            (#"{"$value": "red", "$extensions": {"studio.tokens": {"modify": {}}}}"#, "modify"),
            (#"{"$value": "red", "child": {"$value": "red"}}"#, "child"),
            (#"{"$extends": "{bad}"}"#, "cycle"),
            (#"{"a.b": {"$value": "red"}}"#, "may not"),
            (#"{"$value": {"colorSpace": "srgb", "components": [224, 229, 236]}}"#, "255"),
            (
                ##"{"$value": {"colorSpace": "lab", "components": [{"$ref": "#/bad/$value/components/0"}, 0, 0]}}"##,
                "cycle"
            ),
        ])
    func brokenToken(token: String, word: String) throws {
        let file = try colors([
            #""good": {"$value": "red"}, "group": {"gap": {"$type": "dimension", "$value": "1px"}}"#,
            "\n\"bad\": \(token)",
        ])
        let errors = file.colors.compactMap(\.error)
        #expect(try file.hex("good") == HexColor(0xFF0000))
        #expect(errors.count == 1)
        #expect(errors.allSatisfy { $0.cause.contains(word) && $0.line == 2 && $0.file != nil })
    }

    @Test(
        "A chain of aliases as long as the file resolves, or is found to be a cycle",
        arguments: [false, true])
    func longChain(isCycle: Bool) throws {
        let count = 10_000
        let links = (0..<count).map { #""t\#($0)": {"$value": "{t\#($0 + 1)}"}"# }
        let file = try colors(links + [#""t\#(count)": {"$value": "\#(isCycle ? "{t0}" : "red")"}"#])
        #expect(file.colors.count == count + 1)
        #expect(file.colors.allSatisfy { ($0.error?.cause.contains("cycle") == true) == isCycle })
    }

    @Test("Groups that double at every level are refused") func doubling() {
        let levels = (1...60).map {
            #""g\#($0)": {"a": {"$extends": "{g\#($0 - 1)}"}, "b": {"$extends": "{g\#($0 - 1)}"}}"#
        }
        let error = #expect(throws: ReadError.self) {
            try colors([#""g0": {"c": {"$value": "red"}}"#] + levels)
        }
        #expect(error?.cause.contains("$extends") == true)
    }
}
