import Foundation
import ReliefCore

/// A pointer from one value to another.
enum TokenReference: Hashable {
    /// `{group.token}`, or Tokens Studio's older `$group.token`, which names a whole token.
    case alias(String)
    /// `{"$ref": "#/group/token/$value"}`, which may reach any part of the file.
    case pointer(String)

    init?(_ value: JSON) {
        if let pointer = value["$ref"]?.string {
            self = .pointer(pointer.trimmed)
            return
        }
        guard let text = value.string?.trimmed else { return nil }
        if text.hasPrefix("$"), text.dropFirst().first?.isLetter == true,
            !text.contains(where: "*+(".contains),
            !text.contains(" / "), !text.contains(" - ")
        {
            self = .alias(String(text.dropFirst()))
            return
        }
        guard text.utf8.first == UInt8(ascii: "{"),
            text.utf8.firstIndex(of: UInt8(ascii: "}")) == text.utf8.indices.last
        else { return nil }
        self = .alias(String(text.dropFirst().dropLast()).trimmed)
    }

    /// The names that an alias may mean, since Style Dictionary's go on to `.value`.
    var names: [String] {
        guard case .alias(let name) = self else { return [] }
        let ending = [".value", ".$value"].first { name.suffix($0.count).lowercased() == $0 }
        return [name] + (ending.map { [String(name.dropLast($0.count))] } ?? [])
    }

    /// The keys that lead to the target, or `nil` for a pointer into another file.
    var path: [String]? {
        switch self {
        case .alias(let name):
            return name.split(separator: ".", omittingEmptySubsequences: false).map(String.init)
        case .pointer(let text):
            guard text.hasPrefix("#/") else { return nil }
            return text.dropFirst(2).split(separator: "/", omittingEmptySubsequences: false).map {
                part in
                guard part.contains(where: { $0 == "%" || $0 == "~" }) else { return String(part) }
                return (part.removingPercentEncoding ?? String(part))
                    .replacingOccurrences(of: "~1", with: "/").replacingOccurrences(of: "~0", with: "~")
            }
        }
    }

    var quoted: String {
        switch self {
        case .alias(let name): "{\(name)}".quoted
        case .pointer(let text): text.quoted
        }
    }
}
