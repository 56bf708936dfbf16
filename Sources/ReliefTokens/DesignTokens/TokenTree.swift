import ReliefCore

/// The tokens of a file, by index and by name.
struct TokenTree {
    /// How many members `$extends` may add. A few lines of it can otherwise stand for billions.
    static let inheritanceLimit: Int = 100_000
    static let tooMuchInheritance: ReadError = .init(
        "$extends repeats groups more often, or nests them more deeply, than Relief reads.")

    /// The file with its groups extended.
    let root: JSONObject
    /// Whether the top keys are Tokens Studio sets.
    let hasSets: Bool
    private(set) var tokens: [Token] = []
    private(set) var places: [String: Int] = [:]
    private(set) var groups: Set<String> = []

    private var visitsLeft: Int
    /// Limits the total length of names, since a long group name is repeated in every token below it.
    private var nameBytesLeft: Int = InputFile.sizeLimit

    init(_ file: JSONObject) throws(ReadError) {
        root = try GroupExpander.expanding(file)
        hasSets = file["$themes"] != nil || file["$metadata"] != nil
        visitsLeft = Self.inheritanceLimit + Self.size(of: file)
        try walk(root, prefix: "", set: nil, type: nil, fault: nil, depth: 0)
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

    private mutating func walk(
        _ group: JSONObject, prefix: String, set: String?, type: String?, fault: String?, depth: Int
    ) throws(ReadError) {
        visitsLeft -= group.members.count
        guard visitsLeft >= 0, depth <= JSONParser.depthLimit else { throw Self.tooMuchInheritance }
        let type = group.tokenType ?? type
        if let cause = group[GroupExpander.faultKey]?.string {
            let name = prefix + "$extends"
            add(
                Token(
                    name: name, set: set, line: group.line, value: .null, ownType: nil, groupType: type,
                    fault: cause))
        }
        for member in group.members {
            guard let child = member.childOfGroup else { continue }
            let name = prefix + member.key
            nameBytesLeft -= name.utf8.count
            guard nameBytesLeft >= 0 else {
                throw ReadError("The names of the tokens add up to more than Relief reads.", line: child.line)
            }
            let isSet = hasSets && depth == 0
            let fault = fault ?? (isSet ? nil : Self.fault(inName: member.key))
            guard let value = child.tokenValue else {
                groups.insert(name)
                try walk(
                    child, prefix: name + ".", set: isSet ? name : set, type: type, fault: fault,
                    depth: depth + 1)
                continue
            }
            add(
                Token(
                    name: name, set: set, line: child.line, value: value, ownType: child.tokenType,
                    groupType: type,
                    fault: child["value"] == nil ? fault ?? Self.fault(in: child) : Self.fault(in: child)))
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
        if token["$extensions"]?["studio.tokens"]?["modify"] != nil
            || token["$extensions"]?["studio.tokens.modify"] != nil
        {
            return "Relief does not work out studio.tokens.modify. Export the file with resolved values."
        }
        let child = token.members.first {
            $0.field != "$value" && $0.childOfGroup?["$value"] != nil
        }
        return child.map { "It has both a value and the child \($0.key.quoted). Move the value to '$root'." }
    }
}
