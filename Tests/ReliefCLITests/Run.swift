import Foundation
import ReliefCore
import ReliefTokens

@testable import ReliefCLI

/// One run of the command, with what it printed.
@MainActor
struct Run {
    let status: ExitStatus
    let output: String
    let messages: String

    init(_ words: String..., swatches: TextTable.Swatches = .none) {
        self.init(words, swatches: swatches)
    }

    init(_ words: [String], swatches: TextTable.Swatches = .none) {
        var (output, messages) = ("", "")
        let console = Console(
            swatches: swatches, isInteractive: false, print: { output += $0 }, printAside: { messages += $0 })
        status = Relief.run(words, console: console)
        self.output = output
        self.messages = messages
    }

    func theme() throws -> Theme {
        try JSONDecoder().decode(Theme.self, from: Data(output.utf8))
    }
}
