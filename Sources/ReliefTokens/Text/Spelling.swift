import Foundation
import ReliefCore

extension String {
    /// The text without space around it, including the invisible kinds that copying brings along.
    package var trimmed: String {
        let isPlain: (UInt8?) -> Bool = { $0.map { $0 > 0x20 && $0 < 0x7F } ?? true }
        return isPlain(utf8.first) && isPlain(utf8.last) ? self : trimmingCharacters(in: Self.blanks)
    }

    /// The text trimmed and in lower case, for comparing keywords.
    package var folded: String { trimmed.lowercased() }

    /// The text folded and without separators, so that "Off-white" matches "offWhite".
    package var squeezed: String { folded.filter { !" -_".contains($0) } }

    /// " Did you mean 'x'?" for the candidate that the text most likely misspells, or an empty string.
    package func suggestion(among candidates: some Sequence<String>) -> String {
        let typed = Array(folded.utf8)
        guard (1...200).contains(typed.count) else { return "" }
        var best: (word: String, distance: Int)?
        for word in candidates {
            let limit = best.map { $0.distance - 1 } ?? Swift.min(Swift.max(typed.count / 3, 1), 3)
            guard abs(word.utf8.count - typed.count) <= limit else { continue }
            if let distance = Self.distance(typed, Array(word.folded.utf8), limit: limit) {
                best = (word, distance)
            }
        }
        let completion: () -> String? = {
            typed.count < 3 ? nil : candidates.first { $0.folded.hasPrefix(folded) }
        }
        return (best?.word ?? completion()).map { " Did you mean \($0.quoted)?" } ?? ""
    }

    private static let blanks: CharacterSet = .whitespacesAndNewlines.union(["\u{FEFF}", "\u{200B}"])

    /// The fewest insertions, deletions, changes and swaps of neighbors, if no more than the limit.
    private static func distance(_ first: [UInt8], _ second: [UInt8], limit: Int) -> Int? {
        var older: [Int] = []
        var last = Array(0...second.count)
        for (i, letter) in first.enumerated() {
            var row = [i + 1]
            for (j, other) in second.enumerated() {
                var cost = Swift.min(last[j + 1] + 1, row[j] + 1, last[j] + (letter == other ? 0 : 1))
                if i > 0, j > 0, letter == second[j - 1], first[i - 1] == other {
                    cost = Swift.min(cost, older[j - 1] + 1)
                }
                row.append(cost)
            }
            guard row.contains(where: { $0 <= limit }) else { return nil }
            (older, last) = (last, row)
        }
        return last[second.count] <= limit ? last[second.count] : nil
    }
}

extension Sequence<String> {
    /// The first few in quotes, and how many more there are.
    package var sample: String {
        let names = Array(self)
        let more = names.count > 5 ? " and \(names.count - 5) more" : ""
        return names.prefix(5).map(\.quoted).joined(separator: ", ") + more
    }

    /// Each text once, in order.
    var unique: [String] {
        var seen: Set<String> = []
        return filter { seen.insert($0).inserted }
    }

    /// The words as "a, b or c".
    package var alternatives: String {
        let words = Array(self)
        guard words.count > 1, let last = words.last else { return words.joined() }
        return words.dropLast().joined(separator: ", ") + " or " + last
    }
}
