extension StringProtocol {
    /// The text in quotes for a message: 80 characters at most, with nothing that a terminal would obey.
    package var quoted: String {
        let start = String(String.UnicodeScalarView(unicodeScalars.prefix(81)))
        let isCut = start.unicodeScalars.count > 80
        let shown = String(String.UnicodeScalarView(start.unicodeScalars.prefix(isCut ? 79 : 80)))
        return "'\(shown.printable)\(isCut ? "…" : "")'"
    }

    /// The text on one line, with a visible stand-in for each control character.
    package var printable: String {
        let scalars: [Unicode.Scalar] = unicodeScalars.map { scalar in
            switch scalar.value {
            case 0..<0x20: Unicode.Scalar(0x2400 + scalar.value) ?? scalar
            case 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069: "\u{FFFD}"
            default: scalar
            }
        }
        return String(String.UnicodeScalarView(scalars))
    }
}
