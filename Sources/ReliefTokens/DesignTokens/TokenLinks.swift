import ReliefCore

/// Follows one alias or pointer at a time.
struct TokenLinks {
    /// What a reference leads to.
    enum Target {
        /// A whole token, by its place in the tree.
        case token(Int)
        /// Any other part of the file.
        case part(JSON)
    }

    let tree: TokenTree
    private(set) var sets: TokenSets
    private var ends: [String?: [TokenReference: Result<JSON, ReadError>]] = [:]

    init(_ tree: TokenTree) {
        self.tree = tree
        sets = TokenSets(tree)
    }

    mutating func target(of reference: TokenReference, from set: String?) throws(ReadError) -> Target {
        if case .alias(let name) = reference,
            let place = tree.places[set.map { "\($0).\(name)" } ?? name]
                ?? sets.place(of: name, from: set)
        {
            return .token(place)
        }
        guard let path = reference.path else {
            throw ReadError("\(reference.quoted) points outside the file, which Relief does not follow.")
        }
        let isPointer = if case .pointer = reference { true } else { false }
        if isPointer, let place = token(at: path) { return .token(place) }

        // What is left is spelled in another case, or is no token.
        guard let found = walk(path) ?? set.flatMap({ walk([$0] + path) })
        else {
            throw ReadError("\(reference.quoted) names nothing in this file.")
        }
        if let place = token(at: found.keys) { return .token(place) }
        guard isPointer, !tree.groups.contains(found.keys.joined(separator: ".")) else {
            throw ReadError("\(reference.quoted) names a group or a part of a token, and not a token.")
        }
        return .part(found.value)
    }

    /// The value at the end of any chain of references, for a component or an alpha.
    mutating func end(of start: JSON, from set: String?) throws(ReadError) -> JSON {
        var value = start
        var trail: Set<TokenReference> = []
        let result = Result { () throws(ReadError) in
            while let reference = TokenReference(value) {
                if let known = ends[set]?[reference] { return try known.get() }
                guard trail.insert(reference).inserted else { throw Self.cycle(reference) }
                switch try target(of: reference, from: set) {
                case .token(let place): value = tree.tokens[place].value
                case .part(let part): value = part
                }
            }
            return value
        }
        for reference in trail { ends[set, default: [:]][reference] = result }
        return try result.get()
    }

    static func cycle(_ reference: TokenReference) -> ReadError {
        ReadError("The aliases form a cycle through \(reference.quoted).")
    }

    /// The token at a path, which may go on to the token's value.
    private func token(at path: [String]) -> Int? {
        let isValue = path.last?.folded == "$value" || path.last?.folded == "value"
        return tree.places[path.joined(separator: ".")]
            ?? (isValue ? tree.places[path.dropLast().joined(separator: ".")] : nil)
    }

    /// The value at a path, and the path as the file spells it.
    private func walk(_ path: [String]) -> (keys: [String], value: JSON)? {
        var value: JSON = .object(tree.root)
        var keys: [String] = []
        for key in path {
            if let member = value.object?.member(named: key) {
                value = member.value
                keys.append(member.key)
            } else if let items = value.array, let index = Int(key),
                items.indices.contains(index)
            {
                value = items[index]
                keys.append(key)
            } else {
                return nil
            }
        }
        return (keys, value)
    }
}
