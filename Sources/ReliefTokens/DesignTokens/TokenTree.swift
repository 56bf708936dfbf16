import Foundation
import ReliefCore

/// The tokens of a file, or of several, by index and by name.
struct TokenTree {
    /// What is left of the limits, which the files of a folder share.
    struct Budget {
        fileprivate var visits: Int = inheritanceLimit
        /// Limits the total length of names, since a long group name is repeated in every token below it.
        fileprivate var nameBytes: Int = InputFile.sizeLimit
    }

    /// What a group hands down to its members.
    private struct Heritage {
        var prefix: String = ""
        var top: String?
        var scope: Token.Scope
        var type: String?
        var fault: String?
        var depth: Int = 0
    }

    /// How many members `$extends` may add. A few lines of it can otherwise stand for billions.
    static let inheritanceLimit: Int = 100_000
    static let tooMuchInheritance: ReadError = .init(
        "$extends repeats groups more often, or nests them more deeply, than Relief reads.")

    /// Each file with its groups extended.
    private(set) var roots: [URL: JSONObject] = [:]
    private(set) var tokens: [Token] = []
    private(set) var places: [String: Int] = [:]
    private(set) var groups: Set<String> = []

    init(_ source: JSONObject, file: URL, budget: inout Budget) throws(ReadError) {
        PlainMap.makeTokens(in: source)
        let root = try GroupExpander.expanding(source)
        roots[file] = root
        budget.visits += Self.size(of: source)
        try walk(root, Heritage(scope: Token.Scope(file: file)), budget: &budget)
    }

    /// Joins tokens from several trees.
    init(tokens: [Token], from trees: [TokenTree]) {
        for token in tokens { add(token) }
        for tree in trees {
            roots.merge(tree.roots) { first, _ in first }
            groups.formUnion(tree.groups)
        }
    }

    func mapping(_ change: (Token) -> Token) -> TokenTree {
        var tree = self
        tree.tokens = tokens.map(change)
        return tree
    }

    /// The tree with its top groups taken as sets, if aliases leave them out although no `$metadata` says so.
    var withImpliedSets: TokenTree {
        let aliases = tokens.compactMap { token -> (token: Token, names: [String])? in
            let value =
                token.value.string.flatMap(TokenColor.fadedParts).map { JSON.string($0.color) } ?? token.value
            return token.scope.set == nil ? TokenReference(value).map { (token, $0.names) } : nil
        }
        let loose = aliases.filter { !$0.names.isEmpty && !$0.names.contains { places[$0] != nil } }
        guard !loose.isEmpty else { return self }
        let owners = Dictionary(grouping: tokens.filter { $0.top != nil }, by: \.nameInsideTop)
        // In DTCG's form, an alias that fits only this way among others that fit as they stand is a mistake.
        let hasSets = loose.contains { token, names in
            (token.object["$value"] == nil || loose.count == aliases.count)
                && names.contains { owners[$0]?.contains { $0.name != token.name } == true }
        }
        guard hasSets else { return self }
        return mapping { token in
            var token = token
            token.scope.set = token.top
            return token
        }
    }

    static func holdsTokens(_ group: JSONObject) -> Bool {
        group.members.contains { $0.childOfGroup.map { $0.tokenValue != nil || holdsTokens($0) } ?? false }
    }

    private static func size(of group: JSONObject) -> Int {
        group.members.reduce(0) { total, member in
            guard let child = member.childOfGroup, child.tokenValue == nil else {
                return total + 1
            }
            return total + 1 + size(of: child)
        }
    }

    private mutating func walk(_ group: JSONObject, _ heritage: Heritage, budget: inout Budget)
        throws(ReadError)
    {
        budget.visits -= group.members.count
        guard budget.visits >= 0, heritage.depth <= JSONParser.depthLimit else {
            throw Self.tooMuchInheritance
        }
        let type = group.tokenType ?? heritage.type
        func token(_ name: String, _ object: JSONObject, value: JSON, fault: String?) -> Token {
            Token(
                name: name, top: heritage.top, scope: heritage.scope, object: object, value: value,
                alpha: object.tokenAlpha, groupType: type, fault: fault)
        }
        if let cause = group[GroupExpander.faultKey]?.string {
            add(token(heritage.prefix + "$extends", JSONObject(line: group.line), value: .null, fault: cause))
        }
        let holdsSets = heritage.depth == 0 && (group["$themes"] != nil || group["$metadata"] != nil)
        for member in group.members {
            guard let child = member.childOfGroup else { continue }
            let name = heritage.prefix + member.key
            budget.nameBytes -= name.utf8.count
            guard budget.nameBytes >= 0 else {
                throw ReadError("The names of the tokens add up to more than Relief reads.", line: child.line)
            }
            let inner = Heritage(
                prefix: name + ".", top: heritage.top ?? name,
                scope: Token.Scope(file: heritage.scope.file, set: holdsSets ? name : heritage.scope.set),
                type: type,
                fault: heritage.fault ?? (holdsSets ? nil : Self.fault(inName: member.key)),
                depth: heritage.depth + 1)
            guard let value = child.tokenValue else {
                groups.insert(name)
                try walk(child, inner, budget: &budget)
                continue
            }
            let isOldForm = child["value"] != nil
            add(
                token(
                    name, child, value: value, fault: (isOldForm ? nil : inner.fault) ?? Self.fault(in: child)
                ))
            // The older form lets a token hold others. Style Dictionary's output repeats each under "original".
            let nested = child.members.filter {
                isOldForm && $0.childOfGroup?["value"] != nil && $0.field != "original" && $0.field != "value"
            }
            if !nested.isEmpty {
                budget.visits += nested.count
                try walk(JSONObject(nested.map { ($0.key, $0.value) }), inner, budget: &budget)
            }
        }
    }

    // Two tokens share a name only when a key holds a dot. The valid one keeps it.
    private mutating func add(_ token: Token) {
        if let place = places[token.name] {
            if tokens[place].fault != nil { tokens[place] = token }
        } else {
            places[token.name] = tokens.count
            tokens.append(token)
        }
    }

    private static func fault(inName name: String) -> String? {
        let isReserved = name.utf8.first == UInt8(ascii: "$") && name.folded != "$root"
        let isSpecial: (UInt8) -> Bool = { $0 == 0x2E || $0 == 0x7B || $0 == 0x7D }
        guard isReserved || name.utf8.contains(where: isSpecial) else { return nil }
        return "The name \(name.quoted) starts with '$' or holds '.', '{' or '}', which tokens may not."
    }

    private static func fault(in token: JSONObject) -> String? {
        if let fault = token.modifierFault { return fault }
        let child = token.members.first {
            $0.field != "$value" && $0.childOfGroup?["$value"] != nil
        }
        return child.map { "It has both a value and the child \($0.key.quoted). Move the value to '$root'." }
    }
}
