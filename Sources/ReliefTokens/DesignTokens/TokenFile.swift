import Foundation
import ReliefCore

/// Reads the colors of a design-token file: DTCG 2025.10, its earlier drafts, and Tokens Studio.
struct TokenFile {
    /// A token's result once its aliases have been followed.
    private struct Resolved {
        let type: String?
        let color: Result<SRGB, ReadError>
        /// Whether the failure is a broken reference, and not a value that is no color.
        var isBroken: Bool = false
    }

    /// What a token's own value is.
    private enum Step {
        case value(JSON, alpha: Double?)
        case link(TokenReference, to: Int, alpha: Double?)
    }

    private var links: TokenLinks
    private var resolved: [Resolved?]

    static func colors(in root: JSONObject, file: URL, notes: inout [String]) throws(ReadError)
        -> [NamedColor]
    {
        let tree = try TokenTree(root)
        var reader = TokenFile(
            links: TokenLinks(tree), resolved: Array(repeating: nil, count: tree.tokens.count))
        var colors: [NamedColor] = []
        for (place, token) in tree.tokens.enumerated() where token.ownType ?? "color" == "color" {
            guard let found = reader.resolve(place), found.type ?? "color" == "color" else {
                continue
            }
            let untyped = ReadError("It has no type. Add \"$type\": \"color\" to it or to its group.")
            let result = found.type == nil && !found.isBroken ? .failure(untyped) : found.color
            colors.append(
                NamedColor(
                    name: token.name,
                    result.mapError {
                        ReadError("In \(token.name.quoted): \($0.cause)").at(file, line: token.line)
                    }))
        }
        notes += reader.links.sets.notes + misspelledTypes(in: tree).map { $0.at(file).description }
        return colors
    }

    /// Tokens of other types are skipped silently, so this looks for misspellings such as "colour".
    private static func misspelledTypes(in tree: TokenTree) -> [ReadError] {
        let types = Set(tree.tokens.compactMap { $0.ownType ?? $0.groupType })
        return types.subtracting(["color"]).sorted().compactMap { type in
            let hint = type.suggestion(among: ["color"])
            return hint.isEmpty ? nil : ReadError("Tokens of type \(type.quoted) are left out.\(hint)")
        }
    }

    // A loop and not recursion, since a chain may be as long as the file. Every token on it is settled at once.
    private mutating func resolve(_ start: Int) -> Resolved? {
        var trail: [(place: Int, alpha: Double?)] = []
        var seen: Set<Int> = []
        var place = start
        while resolved[place] == nil {
            let token = links.tree.tokens[place]
            let type = token.ownType ?? token.groupType
            seen.insert(place)
            do throws(ReadError) {
                switch try step(from: token) {
                case .value(let value, let alpha):
                    let color = Result { () throws(ReadError) in
                        guard type ?? "color" == "color" else { throw Self.mismatch(type) }
                        return try TokenColor.color(of: value) { (part: JSON) throws(ReadError) in
                            try links.end(of: part, from: token.set)
                        }
                    }
                    resolved[place] = Resolved(type: type, color: color.map { $0.with(alpha: alpha) })
                case .link(let reference, let next, let alpha):
                    guard !seen.contains(next) else { throw TokenLinks.cycle(reference) }
                    trail.append((place, alpha))
                    place = next
                }
            } catch {
                resolved[place] = Resolved(type: type, color: .failure(error), isBroken: true)
            }
        }
        for link in trail.reversed() {
            resolved[link.place] = resolved[place].map {
                inherit($0, token: links.tree.tokens[link.place], alpha: link.alpha)
            }
            place = link.place
        }
        return resolved[start]
    }

    /// A token's type is its own, or else its target's, or else its nearest group's.
    private func inherit(_ target: Resolved, token: Token, alpha: Double?) -> Resolved {
        let type = token.ownType ?? target.type ?? token.groupType
        guard type ?? "color" == "color" else {
            return Resolved(type: type, color: .failure(Self.mismatch(type)))
        }
        let color = target.color.map { $0.with(alpha: alpha) }
        return Resolved(type: type, color: color, isBroken: target.isBroken)
    }

    private mutating func step(from token: Token) throws(ReadError) -> Step {
        if let fault = token.fault { throw ReadError(fault) }
        var value = token.value
        var alpha: Double?
        if let parts = value.string.flatMap(TokenColor.fadedParts) {
            value = .string(parts.color)
            alpha = try TokenColor.alpha(links.end(of: .string(parts.alpha), from: token.set))
        }
        guard let reference = TokenReference(value) else {
            return .value(value, alpha: alpha)
        }
        switch try links.target(of: reference, from: token.set) {
        case .token(let next): return .link(reference, to: next, alpha: alpha)
        case .part(let part): return .value(try links.end(of: part, from: token.set), alpha: alpha)
        }
    }

    private static func mismatch(_ type: String?) -> ReadError {
        ReadError("It leads to a token of type \((type ?? "").quoted), which is not a color.")
    }
}

extension SRGB {
    fileprivate func with(alpha: Double?) -> SRGB {
        SRGB(red: red, green: green, blue: blue, alpha: alpha ?? self.alpha)
    }
}
