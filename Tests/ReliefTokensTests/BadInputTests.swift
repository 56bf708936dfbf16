import Foundation
import ReliefCore
import ReliefTokens
import TestSupport
import Testing

struct BadInputTests {
    private func values(_ file: ColorFile) throws -> [String: [SRGB]] {
        try Dictionary(
            uniqueKeysWithValues: file.colors.map { color in
                try (color.name.lowercased(), Appearance.allCases.map { try color.color(for: $0) })
            })
    }

    @Test("Encodings, line ends, letter case, comments and spaces change nothing", arguments: Samples.all)
    func untidyFiles(text: String) throws {
        let clean = try values(ColorFile(data: Data(text.utf8)))
        #expect(!clean.isEmpty)
        let marked = "\u{FEFF}" + text
        let variants: [Data?] = [
            marked.data(using: .utf8), marked.data(using: .utf16LittleEndian),
            marked.data(using: .utf16BigEndian),
            marked.data(using: .utf32LittleEndian), marked.data(using: .utf32BigEndian),
            Data(text.replacingOccurrences(of: "\n", with: "\r\n").utf8), Data(text.uppercased().utf8),
            Data(text.replacingOccurrences(of: ": \"", with: ": \"  ").utf8),
            Data(text.replacingOccurrences(of: "\n", with: "\r").utf8),
            Data(text.replacing(/\n */, with: "").utf8),
            Data(
                text.replacingOccurrences(
                    of: "\n", with: text.hasPrefix("<") ? "<!-- a -->\n" : "/* a: } */\n"
                ).utf8),
        ]
        for variant in variants { #expect(try values(ColorFile(data: #require(variant))) == clean) }
    }

    @Test func textInAnUnmarkedEncodingIsRefusedByName() throws {
        let latin = try #require(##"{"caf\##u{E9}": "#eee"}"##.data(using: .isoLatin1))
        let error = #expect(throws: ReadError.self) { try ColorFile(data: latin) }
        #expect(error?.cause.contains("UTF-8") == true)
    }

    @Test func aPipeIsReadAndAnEndlessOneIsRefused() throws {
        let (pipe, text) = (Pipe(), ##"{"version": 1, "surface": "#eee"}"##)
        try pipe.fileHandleForWriting.write(contentsOf: #require(text.data(using: .utf16)))
        try pipe.fileHandleForWriting.close()
        let url = URL(fileURLWithPath: "/dev/fd/\(pipe.fileHandleForReading.fileDescriptor)")
        #expect(try ColorFile(contentsOf: url).theme?.surface == HexColor(0xEEEEEE))
        let error = #expect(throws: ReadError.self) {
            try ColorFile(contentsOf: URL(fileURLWithPath: "/dev/zero"))
        }
        #expect(error?.cause.contains("32 MB") == true)
    }

    @Test(
        "A broken file names itself, the line and the cause",
        arguments: [
            ("{\n\"a\": 1,\n,}", 3, "a name"), ("{\r\n/* note\r\n}", 3, "ends early"),
            ("{\"a\":\n[1,", 2, "ends early"),
            ("{\"a\": \"\\q\"}", 1, "escape"), ("[]", 1, "a list"),
            (String(repeating: "[", count: 100_000), 1, "200 deep"),
            (#"{"version": 2, "anything": "else"}"#, 1, "version 2"), (#"{"version": 1}"#, 1, "surface"),
            ("{\"version\": 1, \"surface\": \"#eee\",\n\"style\": {\"rim\": \"fat\"}}", 2, "bevel"),
            (##"{"version": 1, "surface": "#eeeee"}"##, 1, "hex digits"),
            (##"{"version": "1", "surface": "#eee"}"##, 1, "version"),
        ])
    func brokenFiles(text: String, line: Int, word: String) throws {
        let error = try #require(#expect(throws: ReadError.self) { try ColorFile(text: text) })
        #expect(error.description.contains("sample.json:\(line)"))
        #expect(error.cause.contains(word))
    }

    @Test("The limits are 200 levels and 32 MB") func limits() throws {
        func nested(_ depth: Int) -> String {
            String(repeating: #"{"g":"#, count: depth - 1) + #"{"$type":"color","$value":"red"}"#
                + String(repeating: "}", count: depth - 1)
        }
        #expect(try ColorFile(text: nested(200)).colors.count == 1)
        #expect(throws: ReadError.self) { try ColorFile(text: nested(201)) }
        let error = #expect(throws: ReadError.self) { try ColorFile(data: Data(count: 32 << 20 + 1)) }
        #expect(error?.cause.contains("32 MB") == true)
    }

    @Test("A misspelled or repeated key gets a note") func keyNotes() throws {
        let file = try ColorFile(
            text: ##"{"version": 1, "surface": "#eee", "surface": "#ddd", "acent": "#f00"}"##)
        #expect(file.theme?.surface == HexColor(0xDDDDDD))
        #expect(file.notes.contains { $0.contains("twice") })
        #expect(file.notes.contains { $0.contains("Did you mean 'accent'") })
    }

    @Test(
        "A number out of range in a theme file gets a note",
        arguments: [
            (#""style": {"depth": 9}"#, "acts as 3"), (#""style": {"intensity": -1}"#, "acts as 0"),
            (#""style": {"lightAngle": -45}"#, "acts as 315"),
            (#""shading": {"method": "hsl", "lighten": 12, "darken": 0.2}"#, "acts as 1"),
        ])
    func rangeNotes(member: String, words: String) throws {
        let notes = try ColorFile(text: ##"{"version": 1, "surface": "#eee", \##(member)}"##).notes
        #expect(notes.count == 1 && notes[0].contains(words))
    }

    private static let splinters = [
        "{", "}", "[", "]", "\"", ",", "\\", "\\u0000", "-", "1e999", "1e308", "null", "#", "/", "(", ")",
        "%", "é", "\0",
        "{base}", "{warm.page}", "$value", "$ref", "99999999999999999999", "0x", ".", "<", "&", "'", "/*",
        "var(--a", ";",
    ]

    private func mutated(_ text: String, using random: inout SeededGenerator) -> [UInt8] {
        var bytes = Array(text.utf8)
        for _ in 0..<Int.random(in: 1...3, using: &random) {
            let start = Int.random(in: 0...bytes.count, using: &random)
            let end = min(start + Int.random(in: 0...4, using: &random), bytes.count)
            let splinter = Array((Self.splinters.randomElement(using: &random) ?? "").utf8)
            let choices: [[UInt8]] = [
                splinter, [], [UInt8.random(in: 0...255, using: &random)],
                Array(bytes[start..<end]) + bytes[start..<end],
            ]
            bytes.replaceSubrange(start..<end, with: choices.randomElement(using: &random) ?? [])
        }
        return bytes
    }

    @Test("A mutated file gives finite colors or a short error", arguments: Samples.all)
    func mutatedFiles(text: String) throws {
        var random = SeededGenerator(seed: 5)
        let scratch = try Scratch()
        var readable = 0
        for _ in 0..<300 {
            let url = try scratch.write(Data(mutated(text, using: &random)), to: "sample")
            do throws(ReadError) {
                let colors = try ColorFile(contentsOf: url).colors.compactMap { try? $0.color(for: .dark) }
                #expect(colors.allSatisfy { ($0.red + $0.green + $0.blue + $0.alpha).isFinite })
                if !colors.isEmpty { readable += 1 }
            } catch {
                #expect(error.file != nil && error.cause.count < 300)
            }
        }
        #expect(readable > 20, "Too few mutations get past the parser to test the reader behind it.")
    }

    @Test(
        "A mutated color string gives a finite color or a short error",
        arguments: [
            "#E4E7EE80", "rgba(1, 2, 3, 50%)", "oklch(.7 .1 2rad / none)", "color(rec2020 1 0 0)", "'1 2 3';",
            "\\72 ed",
        ])
    func mutatedStrings(text: String) {
        var random = SeededGenerator(seed: 6)
        var readable = 0
        for _ in 0..<2000 {
            do throws(ReadError) {
                let color = try SRGB(parsing: String(decoding: mutated(text, using: &random), as: UTF8.self))
                #expect((color.red + color.green + color.blue).isFinite && color.gamutMapped.isInGamut)
                readable += 1
            } catch {
                #expect(error.cause.count < 300)
            }
        }
        #expect(readable > 20, "Too few mutations are still colors to test what they give.")
    }
}
