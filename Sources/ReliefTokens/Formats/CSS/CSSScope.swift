import ReliefCore

/// When and where the declarations of a block apply.
struct CSSScope {
    /// The appearances in which they apply to the whole page.
    private(set) var appearances: Set<Appearance> = Set(Appearance.allCases)
    /// The selector or condition that ties them to something else, such as `.card` or `@media print`.
    private(set) var restriction: String?
    /// The rank of their cascade layer: `@property`, then Tailwind's `@theme`, any `@layer`, and none.
    private(set) var layer: Int = 3
    /// Whether the selector outranks a plain `html`.
    private(set) var isSpecific: Bool = false

    var isTailwindTheme: Bool { layer == 1 }

    /// The scope of a block inside this one. `page` is one more selector or at-rule that stands for the page.
    func entering(_ prelude: String, page: String?) -> CSSScope {
        guard restriction == nil, prelude != page else { return self }
        var scope = self
        guard prelude.utf8.count <= 4096 else { return restricted(to: String(prelude.prefix(100))) }
        guard prelude.hasPrefix("@") else {
            return either(Self.list(prelude).map { selecting($0, page: page) })
        }
        let rule = prelude.dropFirst().prefix { $0.isLetter }
        let rest = String(prelude.dropFirst(rule.count + 1)).folded
        switch rule.lowercased() {
        case "property": scope.layer = 0
        case "theme": scope.layer = 1
        case "layer": scope.layer = min(layer, 2)
        case "variant" where rest == "dark": scope.appearances = appearances.filter(\.isDark)
        case "media": return either(Self.list(rest).map { querying($0) ?? restricted(to: prelude) })
        default: return restricted(to: prelude)
        }
        return scope
    }

    private static func list(_ text: String) -> [String] { "f(\(text))".functionCall?.arguments ?? [text] }

    private func restricted(to text: String) -> CSSScope {
        var scope = self
        scope.restriction = text
        return scope
    }

    private func either(_ scopes: [CSSScope]) -> CSSScope {
        let open = scopes.filter { $0.restriction == nil }
        guard var scope = open.first else { return scopes.first ?? self }
        scope.appearances = Set(open.flatMap(\.appearances))
        scope.isSpecific = open.contains(where: \.isSpecific)
        return scope
    }

    private func querying(_ query: String) -> CSSScope? {
        var scope = self
        for word in query.squeezed.split(whereSeparator: { $0 == "(" || $0 == ")" }) {
            switch word {
            case "preferscolorscheme:dark": scope.appearances = scope.appearances.filter(\.isDark)
            case "preferscolorscheme:light": scope.appearances = scope.appearances.filter { !$0.isDark }
            case "preferscontrast:more", "preferscontrast:high":
                scope.appearances = scope.appearances.filter(\.isHighContrast)
            case "and", "all", "alland", "screen", "screenand", "onlyscreen", "onlyscreenand": break
            default: return nil
            }
        }
        return scope
    }

    private func selecting(_ selector: String, page: String?) -> CSSScope {
        var scope = self
        for part in Self.parts(of: selector) where part != page {
            if ["html", "body", ":is", ":where", ":global"].contains(part.lowercased()) { continue }
            scope.isSpecific = true
            if [":root", ":host"].contains(part.lowercased()) { continue }
            guard let named = Self.appearance(selectedBy: part) else { return restricted(to: part) }
            scope.appearances = scope.appearances.filter {
                named.isHighContrast ? $0 == named : $0.isDark == named.isDark
            }
        }
        return scope.appearances.isEmpty ? restricted(to: selector) : scope
    }

    /// `.dark`, `.kit-theme-dark` and `[data-mode="dark"]` select an appearance, and `.navbar-dark` does not.
    private static func appearance(selectedBy part: String) -> Appearance? {
        guard part.hasPrefix(".") || part.hasPrefix("[") else { return nil }
        let sides = part.split(separator: "=", maxSplits: 1)
        // The attribute's own name may tell, as in [data-dark] and [data-dark-mode="true"].
        let isSwitch = sides.count == 1 || sides[1].lowercased().filter(\.isLetter) == "true"
        let name = isSwitch ? sides[0] : sides[1]
        let mode = ModeName(String(name))
        let letters = name.lowercased().filter(\.isLetter)
        let isPrefixed = [
            "themedark", "darktheme", "modedark", "darkmode", "themelight", "lighttheme", "modelight",
            "lightmode",
        ]
        .contains(where: letters.hasSuffix)
        return isPrefixed || mode.otherWords.allSatisfy(["is", "data", "i"].contains) ? mode.appearance : nil
    }

    /// The simple selectors, without those that are negated and without combinators.
    private static func parts(of selector: String) -> [String] {
        var parts = [""]
        var negations = 0
        for letter in selector {
            let last = parts[parts.count - 1]
            if negations > 0 {
                negations += letter == "(" ? 1 : letter == ")" ? -1 : 0
            } else if last.hasPrefix("["), !last.hasSuffix("]") {
                parts[parts.count - 1].append(letter)
            } else if letter == "(", last.lowercased() == ":not" {
                parts[parts.count - 1] = ""
                negations = 1
            } else if " >&*(),".contains(letter) {
                parts.append("")
            } else if ".#[:".contains(letter), last != ":" {
                parts.append(String(letter))
            } else {
                parts[parts.count - 1].append(letter)
            }
        }
        return parts.filter { !$0.isEmpty }
    }
}
