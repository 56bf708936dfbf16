import Testing

@testable import ReliefCLI

@MainActor
struct UsageTests {
    @Test("Every subcommand has help that fits a terminal, with its flags and examples that parse")
    func help() throws {
        for subcommand in Relief.subcommands {
            let run = Run(subcommand.name, "--help")
            #expect(run.status == .done && run.output == Run("help", subcommand.name).output)
            #expect(Run("--help").output.contains(subcommand.summary))
            #expect(run.output.split(separator: "\n").allSatisfy { $0.count <= 80 })
            #expect(subcommand.flags.allSatisfy { run.output.contains($0.name) })
            #expect(!subcommand.examples.isEmpty)
            for example in subcommand.examples {
                let words = example.matches(of: /'[^']*'|\S+/).map { String($0.output) }
                _ = try Arguments(words.dropFirst(), for: subcommand)
            }
        }
        #expect(Run("--version").output.contains(Relief.version))
    }

    @Test(
        "Bad usage prints only a message that says what to type",
        arguments: [
            ("them", "'theme'"), ("#eee", "relief theme"), ("theme --acent red", "'--accent'"),
            ("theme -format json", "'--format'"), ("theme --format jsno", "'json'"),
            ("theme --accent", "quotes"),
            ("theme lavendar", "'lavender'"), ("theme charcole", "'charcoal'"), ("colors mint", "theme mint"),
            ("theme 224 229 236", "quotes"), ("theme red --format xcassets", "--output"),
            ("contrast red", "quotes"),
            ("theme --dark=red --dark=blue", "twice"), ("theme --force=no", "no value"),
            ("theme transparent", "opaque"),
            ("contrast red blue --min 22", "1 to 21"), ("contrast red blue --min nan", "1 to 21"),
            ("audit --format css", "text or json"),
            ("colors gone.json", "no such file"),
        ])
    func mistakes(line: String, advice: String) {
        let run = Run(line.split(separator: " ").map(String.init))
        #expect(run.status == .badInput)
        #expect(run.output == "")
        #expect(run.messages.contains(advice))
    }

    @Test("Swatches show on a terminal, unless NO_COLOR is set") func swatches() {
        #expect(Console.swatches(isTerminal: true, environment: [:]) == .trueColor)
        #expect(Console.swatches(isTerminal: true, environment: ["NO_COLOR": "1"]) == .none)
        #expect(Console.swatches(isTerminal: false, environment: [:]) == .none)

        let painted = Run("theme", "mist", swatches: .trueColor).output
        #expect(painted.contains("\u{1B}[48;2;232;235;240m"))
        #expect(painted.replacing(/\u{1B}\[[0-9;]*m/, with: "") == Run("theme", "mist").output)
        let css = Run("theme", "--format", "css", swatches: .trueColor).output
        #expect(css.contains("--relief-surface") && !css.contains("\u{1B}"))
    }
}
