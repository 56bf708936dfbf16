/// A design token as it stands in its file, before any alias is followed.
struct Token {
    /// The path with dots, starting with the set in a file of sets.
    let name: String
    /// The Tokens Studio set that holds the token.
    let set: String?
    let line: Int?
    let value: JSON
    let ownType: String?
    let groupType: String?
    /// What is wrong with the token, whatever its value.
    var fault: String?
}

extension JSONObject {
    /// The value, if the object is a token in DTCG's form or in the older one without dollar signs.
    var tokenValue: JSON? {
        if let member = member(named: "$value") { return member.value }
        if let pointer = self["$ref"] { return .members([("$ref", pointer)]) }
        guard let value = self["value"] else { return nil }
        // A group may hold a token that is itself named "value".
        guard let inner = value.object else { return value }
        return inner["$value"] == nil && (self["type"]?.string != nil || inner["colorspace"] != nil)
            ? value : nil
    }

    /// The type that a token or group declares, trimmed and in lower case.
    var tokenType: String? { self["$type"]?.keyword ?? self["type"]?.keyword }
}
