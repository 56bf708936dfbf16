/// The members of a JSON object, in order.
final class JSONObject {
    struct Member {
        let key: String
        /// The key folded, so that a format's own fields match in any case.
        let field: String
        var value: JSON
    }

    /// The line that the object starts on, if it was read from a file.
    let line: Int?
    private(set) var members: [Member] = []
    /// Places by key and by field, kept only once a search through the members would be slow.
    private var places: (keys: [String: Int], fields: [String: Int]) = ([:], [:])

    private static let longestSearch: Int = 12

    init(_ pairs: [(String, JSON)] = [], line: Int? = nil) {
        self.line = line
        for (key, value) in pairs { set(key, to: value) }
    }

    /// The value of a field, which is given in lower case and matches in any. A null counts as absent.
    subscript(field: String) -> JSON? {
        guard let place = place(of: field, isExact: false) else { return nil }
        if case .null = members[place].value { return nil }
        return members[place].value
    }

    /// The member with a name that someone chose: the exact one, or else one that differs only in case.
    func member(named name: String) -> Member? {
        (place(of: name, isExact: true) ?? place(of: name.folded, isExact: false)).map { members[$0] }
    }

    /// Adds a member or replaces its value, and says whether it was there before.
    @discardableResult
    func set(_ key: String, to value: JSON) -> Bool {
        if let place = place(of: key, isExact: true) {
            members[place].value = value
            return true
        }
        members.append(Member(key: key, field: key.folded, value: value))
        while members.count > Self.longestSearch, places.keys.count < members.count {
            let place = places.keys.count
            places.keys[members[place].key] = place
            if places.fields[members[place].field] == nil { places.fields[members[place].field] = place }
        }
        return false
    }

    private func place(of name: String, isExact: Bool) -> Int? {
        let count = members.count
        guard count <= Self.longestSearch else { return isExact ? places.keys[name] : places.fields[name] }
        var place = 0
        while place < count {
            if (isExact ? members[place].key : members[place].field) == name { return place }
            place += 1
        }
        return nil
    }
}
