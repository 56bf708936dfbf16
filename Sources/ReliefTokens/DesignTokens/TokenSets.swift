import ReliefCore

/// Decides which Tokens Studio set an alias means, since aliases leave the set out.
struct TokenSets {
    /// The tokens that share each name without its set, from the lowest set priority to the highest.
    private var candidates: [String: [(set: String, place: Int)]] = [:]
    /// The sets that each theme turns on.
    private var themes: [Set<String>] = []
    private var firstTheme: [String: Int] = [:]
    private var chosen: [Int?: [String: Int]] = [:]
    private(set) var notes: [String] = []

    init(_ tree: TokenTree) {
        let order = tree.root["$metadata"]?["tokensetorder"]?.array?.compactMap(\.string) ?? []
        let ranks = Dictionary(zip(order, 0...)) { first, _ in first }
        for (place, token) in tree.tokens.enumerated() {
            guard let set = token.set else { continue }
            let name = String(decoding: token.name.utf8.dropFirst(set.utf8.count + 1), as: UTF8.self)
            candidates[name.folded, default: []].append((set, place))
        }
        candidates = candidates.mapValues { $0.sorted { ranks[$0.set] ?? -1 < ranks[$1.set] ?? -1 } }

        for theme in tree.root["$themes"]?.array ?? [] {
            let members = theme["selectedtokensets"]?.object?.members ?? []
            let sets = Set(members.filter { $0.value.keyword != "disabled" }.map(\.key))
            for set in sets where firstTheme[set] == nil { firstTheme[set] = themes.count }
            themes.append(sets)
        }
    }

    /// Resolves a name that a set lacks to the highest-priority token in that set's first
    /// theme, or else in any set.
    mutating func place(of name: String, from set: String?) -> Int? {
        let theme = set.flatMap { firstTheme[$0] }
        if let known = chosen[theme]?[name] { return known }
        guard let all = candidates[name.folded],
            let best = theme.flatMap({ theme in
                all.last { themes[theme].contains($0.set) }
            }) ?? all.last
        else { return nil }
        if all.count > 1, notes.count < 10 {
            notes.append(
                "\(name.quoted) is in \(all.count) sets. Aliases from other sets take it from \(best.set.quoted)."
            )
        }
        chosen[theme, default: [:]][name] = best.place
        return best.place
    }
}
