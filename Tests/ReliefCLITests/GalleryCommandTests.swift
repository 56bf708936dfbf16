import TestSupport
import Testing

@testable import ReliefCLI

// scripts/check-install.sh has the command write a whole gallery, which takes too long in a debug build.
@MainActor
struct GalleryCommandTests {
    @Test(
        "Bad input says what to type, and changes nothing",
        arguments: [
            ("lavendar", "new", "'lavender'"), ("mist", "mine", "choose another name"),
            ("mist", "mine/notes.txt", "Choose another path"),
        ])
    func refusals(color: String, output: String, advice: String) throws {
        let scratch = try Scratch()
        try scratch.write("Mine", to: "mine/notes.txt")
        let run = Run("gallery", color, "--output", scratch[output].path)
        #expect(run.status == .badInput && run.output == "")
        #expect(run.messages.contains(advice))
        #expect(try scratch.paths() == ["mine", "mine/notes.txt"])
    }
}
