import ReliefCore

/// A JSON value. Unlike Foundation's, it keeps the order of members and the line of each object.
enum JSON {
    case null
    case bool(Bool)
    case number(Double)
    case string(String)
    case array([JSON])
    case object(JSONObject)

    static func members(_ pairs: [(String, JSON)]) -> JSON { .object(JSONObject(pairs)) }

    var string: String? { if case .string(let value) = self { value } else { nil } }
    var array: [JSON]? { if case .array(let value) = self { value } else { nil } }
    var object: JSONObject? { if case .object(let value) = self { value } else { nil } }

    /// The text of a string without space around it, for a name or an ID.
    var name: String? { string?.trimmed }

    /// The text of a string, folded for comparing with a keyword.
    var keyword: String? { string?.folded }

    subscript(field: String) -> JSON? { object?[field] }

    /// A few words for the value in a message.
    var summary: String {
        switch self {
        case .string(let text): text.quoted
        case .array: "a list"
        case .object: "an object"
        case .null, .bool, .number: text(indent: "")
        }
    }

    /// The value as a file: indented by two spaces, with a list of numbers on one line.
    var document: String { text(indent: "") + "\n" }

    private func text(indent: String) -> String {
        let inner = indent + "  "
        func block(_ open: String, _ lines: [String], _ close: String) -> String {
            lines.isEmpty
                ? open + close
                : "\(open)\n\(inner)\(lines.joined(separator: ",\n" + inner))\n\(indent)\(close)"
        }
        switch self {
        case .null: return "null"
        case .bool(let value): return String(value)
        case .number(let value): return value.isFinite ? value.text : "null"
        case .string(let value): return value.jsonLiteral
        case .array(let items):
            let texts = items.map { $0.text(indent: inner) }
            return items.first?.object == nil ? "[\(texts.joined(separator: ", "))]" : block("[", texts, "]")
        case .object(let object):
            return block(
                "{", object.members.map { "\($0.key.jsonLiteral): \($0.value.text(indent: inner))" }, "}")
        }
    }
}
