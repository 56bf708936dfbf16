import ReliefCore

/// Decides which Tokens Studio set an alias means, since aliases leave the set out.
struct TokenSets {
    /// What `$metadata` and `$themes` say of the sets.
    struct Plan {
        /// The place of each set. A later one wins.
        private(set) var order: [String: Int] = [:]
        /// The sets that each theme turns on.
        private(set) var themes: [Set<String>] = []
        private(set) var firstTheme: [String: Int] = [:]
        /// The appearances that are named by the themes that use each set.
        private(set) var appearances: [String: Set<Appearance>] = [:]
        /// The sets of the first theme in each group of themes, such as the first brand.
        private var defaults: Set<String> = []

        init(_ roots: some Sequence<JSONObject>, prefix: String = "") {
            var groups: Set<String?> = []
            for root in roots {
                for set in root["$metadata"]?["tokensetorder"]?.array?.compactMap(\.string) ?? [] {
                    order[prefix + set] = order[prefix + set] ?? order.count
                }
                for theme in root["$themes"]?.array ?? [] {
                    let members = theme["selectedtokensets"]?.object?.members ?? []
                    let sets = Set(members.filter { $0.value.keyword != "disabled" }.map { prefix + $0.key })
                    let appearance = ModeName(theme["name"]?.string ?? "").appearance
                    for set in sets {
                        firstTheme[set] = firstTheme[set] ?? themes.count
                        appearances[set, default: []].formUnion(appearance.map { [$0] } ?? [.light, .dark])
                    }
                    if groups.insert(theme["group"]?.name).inserted { defaults.formUnion(sets) }
                    themes.append(sets)
                }
            }
        }

        /// The higher wins where files give the same token. It is `nil` if nothing speaks of the set.
        func priority(of set: String) -> Int? {
            defaults.contains(set) ? order.count + (order[set] ?? 0) : order[set]
        }
    }

    private typealias Candidate = (set: String, place: Int)

    /// The tokens that share each name without its set, from the lowest set priority to the highest.
    private var candidates: [String: [Candidate]] = [:]
    private var setAppearances: [String: Appearance?] = [:]
    private let plan: Plan
    private let appearance: Appearance
    private var chosen: [Int?: [Appearance: [String: Result<Int, ReadError>]]] = [:]
    private(set) var notes: [String] = []

    init(_ tree: TokenTree, appearance: Appearance) {
        let planned = tree.roots.filter { $0.value["$metadata"] != nil || $0.value["$themes"] != nil }
        let plan = Plan(planned.sorted { $0.key.path < $1.key.path }.map(\.value))
        (self.plan, self.appearance) = (plan, appearance)
        for (place, token) in tree.tokens.enumerated() {
            guard let set = token.scope.set else { continue }
            candidates[token.nameInsideTop.folded, default: []].append((set, place))
            if setAppearances[set] == nil { setAppearances[set] = ModeName(set).appearance }
        }
        candidates = candidates.mapValues {
            $0.sorted { plan.order[$0.set] ?? -1 < plan.order[$1.set] ?? -1 }
        }
    }

    /// Resolves a name that a set lacks: among the sets named for the appearance if any has it, then among those of
    /// the set's first theme, and then by the file's order.
    mutating func place(of name: String, from set: String?) throws(ReadError) -> Int? {
        guard let all = candidates[name.folded] else { return nil }
        let theme = set.flatMap { plan.firstTheme[$0] }
        let appearance = set.flatMap { setAppearances[$0] ?? nil } ?? appearance
        if let known = chosen[theme]?[appearance]?[name] { return try known.get() }

        // An unnamed set comes after the appearance's own, and before those of the other mode.
        let wishes: [Appearance?] =
            appearance.fallbacks.filter { $0.isDark == appearance.isDark } + [nil, .light]
        let fitting =
            wishes.lazy.map { [setAppearances] wish in all.filter { setAppearances[$0.set] == .some(wish) } }
            .first { !$0.isEmpty } ?? all
        let themed = fitting.filter { candidate in
            theme.map { plan.themes[$0].contains(candidate.set) } ?? false
        }
        guard let best = themed.last ?? fitting.last else { return nil }
        var result: Result<Int, ReadError> = .success(best.place)
        if fitting.count > 1, plan.order.isEmpty, themed.isEmpty {
            result = .failure(
                ReadError(
                    "\(name.quoted) is in the sets \(fitting.map(\.set).sample), and no '$metadata' gives their order."
                ))
        } else if fitting.count > 1, notes.count < 10 {
            notes.append(
                "\(name.quoted) is in \(all.count) sets. Aliases from other sets take it from \(best.set.quoted)."
            )
        }
        chosen[theme, default: [:]][appearance, default: [:]][name] = result
        return try result.get()
    }
}

extension Token {
    /// The name without its first group.
    var nameInsideTop: String {
        String(decoding: name.utf8.dropFirst(top.map { $0.utf8.count + 1 } ?? 0), as: UTF8.self)
    }
}
