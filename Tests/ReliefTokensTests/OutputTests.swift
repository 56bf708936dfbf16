import Foundation
import ReliefTokens
import TestSupport
import Testing

struct OutputTests {
    private let scratch: Scratch

    init() throws {
        scratch = try Scratch()
    }

    private func reason(_ body: () throws -> Void) -> WriteError.Reason? {
        #expect(throws: WriteError.self) { try body() }?.reason
    }

    @Test("A file is replaced only when allowed, and a folder never") func files() throws {
        try Output.write("one", to: scratch["a/b.txt"], replacing: false)
        #expect(reason { try Output.write("two", to: scratch["a/b.txt"], replacing: false) } == .exists)
        #expect(reason { try Output.write("two", to: scratch["a"], replacing: true) } == .wrongKind)
        #expect(try scratch.read("a/b.txt") == "one")
        try Output.write("two", to: scratch["a/b.txt"], replacing: true)
        #expect(try scratch.read("a/b.txt") == "two")
        #expect(try scratch.paths() == ["a", "a/b.txt"])
    }

    @Test("One conflict stops a whole set of files") func conflict() throws {
        try scratch.write("mine", to: "z")
        #expect(
            reason { try Output.write(["a": "", "z": ""], into: scratch.url, replacing: false) } == .exists)
        #expect(try scratch.paths() == ["z"])
    }

    @Test("Neither a name nor a link leads outside the folder", arguments: ["../outside/file", "link/file"])
    func escaping(path: String) throws {
        try scratch.write("mine", to: "outside/file")
        try scratch.write("", to: "out/keep")
        try FileManager.default.createSymbolicLink(
            at: scratch["out/link"], withDestinationURL: scratch["outside"])
        #expect(reason { try Output.write([path: ""], into: scratch["out"], replacing: true) } == .link)
        #expect(try scratch.read("outside/file") == "mine")
    }

    @Test("A marked folder replaces only its own kind, and only once it is complete") func markedFolder()
        throws
    {
        func write(_ name: String, to path: String, fails: Bool = false) throws {
            try Output.replaceFolder(at: scratch[path], marker: ".mark") { stage in
                try Data().write(to: stage.appendingPathComponent(name))
                if fails { throw CancellationError() }
            }
        }
        try scratch.write("", to: "mine/keep")
        #expect(reason { try write("a", to: "mine") } == .foreignFolder)
        try write("a", to: "site")
        try write("b", to: "site")
        #expect(throws: CancellationError.self) { try write("c", to: "site", fails: true) }
        #expect(try scratch.paths() == ["mine", "mine/keep", "site", "site/.mark", "site/b"])
    }
}
