import ReliefCore

/// One format that holds colors. To add one, conform to this and list it in `ColorFile.readers`.
protocol ColorReader {
    /// What the input holds, or `nil` if it is not in this format.
    static func read(_ input: Input) throws(ReadError) -> Reading?
}

/// What a reader found.
struct Reading {
    var colors: [NamedColor]
    /// Warnings about the input as a whole.
    var notes: [String] = []
    var theme: Theme?
}
