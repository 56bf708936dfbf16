import ReliefCore

/// What the name of a mode, file or class says of its appearance, as `kit_dark` and `Light High Contrast` do.
struct ModeName {
    /// The appearance, if the name tells one.
    let appearance: Appearance?
    /// The words that say something else, such as a brand's name or `dimmed`.
    let otherWords: [String]

    private static let fillers: [String] = [
        "mode", "theme", "scheme", "tokens", "value", "colors", "color", "default", "appearance",
    ]
    private static let terms: [String] = ["dark", "night", "light", "day", "highcontrast", "hc"] + fillers

    init(_ name: String) {
        var words: [String] = []
        var last: Character = " "
        for letter in name.prefix(400) {
            defer { last = letter }
            guard letter.isLetter || letter.isNumber else { continue }
            if !last.isLetter && !last.isNumber || last.isLowercase && letter.isUppercase { words.append("") }
            words[words.count - 1] += letter.lowercased()
        }
        if let place = words.firstIndex(of: "contrast"), place > 0, words[place - 1] == "high" {
            words.replaceSubrange(place - 1...place, with: ["hc"])
        }
        let parts = words.flatMap(Self.terms(in:))
        let isDark = parts.contains("dark") || parts.contains("night")
        let isLight = parts.contains("light") || parts.contains("day")
        let isHighContrast = parts.contains("hc") || parts.contains("highcontrast")
        appearance =
            isDark != isLight || (isHighContrast && !isDark)
            ? Appearance(isDark: isDark, isHighContrast: isHighContrast) : nil
        otherWords = parts.filter { !Self.terms.contains($0) }
    }

    /// The appearance, if the name says nothing else.
    var plainAppearance: Appearance? { otherWords.isEmpty ? appearance : nil }

    /// Splits a word that is made of terms alone, such as `darkmode`.
    private static func terms(in word: String) -> [String] {
        var rest = word[...]
        var found: [String] = []
        while let term = terms.first(where: { rest.utf8.starts(with: $0.utf8) }) {
            found.append(term)
            rest = rest.dropFirst(term.count)
        }
        return rest.isEmpty ? found : [word]
    }
}
