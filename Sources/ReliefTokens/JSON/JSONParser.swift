import Foundation
import ReliefCore

/// Parses JSON.
///
/// Foundation's parsers will not do, because they lose the order of an object's members and keep quiet about a
/// name that is given twice. The order decides which token set wins and how colors are listed, and a duplicate
/// earns a warning. They also give no line for a value, which every error here names.
struct JSONParser {
    static let depthLimit: Int = 200

    private let bytes: [UInt8]
    private let count: Int
    private var offset: Int = 0
    private var line: Int = 1
    private var lineStart: Int = 0
    private var warnings: [ReadError] = []

    static func parse(_ bytes: [UInt8], warnings: inout [ReadError]) throws(ReadError) -> JSON {
        var parser = JSONParser(bytes: bytes, count: bytes.count)
        guard parser.peek() != nil else { throw ReadError("The file is empty.") }
        let value = try parser.value(depth: 0)
        guard parser.peek() == nil else { throw parser.expected("the end of the file") }
        warnings = parser.warnings
        return value
    }

    private mutating func value(depth: Int) throws(ReadError) -> JSON {
        let first = peek()
        if first == .quote { return try .string(string()) }
        guard first == .openBrace || first == .openBracket else { return try literal() }
        guard depth < Self.depthLimit else {
            throw failure("The JSON is nested over \(Self.depthLimit) deep, which is more than Relief reads.")
        }
        offset += 1
        return try first == .openBrace ? object(depth: depth + 1) : array(depth: depth + 1)
    }

    private mutating func object(depth: Int) throws(ReadError) -> JSON {
        let object = JSONObject(line: line)
        if take(.closeBrace) { return .object(object) }
        repeat {
            guard peek() == .quote else { throw expected("a name in double quotes") }
            let keyLine = line
            let key = try string()
            guard take(.colon) else { throw expected("':'") }
            if try object.set(key, to: value(depth: depth)), warnings.count < 10 {
                warnings.append(
                    ReadError("\(key.quoted) is given twice. The last one is used.", line: keyLine))
            }
        } while take(.comma)
        guard take(.closeBrace) else { throw expected("',' or '}'") }
        return .object(object)
    }

    private mutating func array(depth: Int) throws(ReadError) -> JSON {
        var items: [JSON] = []
        if take(.closeBracket) { return .array(items) }
        repeat { items.append(try value(depth: depth)) } while take(.comma)
        guard take(.closeBracket) else { throw expected("',' or ']'") }
        return .array(items)
    }

    private mutating func string() throws(ReadError) -> String {
        let start = offset
        var end = start + 1
        var isPlain = true
        while end < count {
            let byte = bytes[end]
            if byte == .quote || byte < 0x20 { break }
            if byte == .backslash { isPlain = false }
            end += byte == .backslash ? 2 : 1
        }
        guard end < count, bytes[end] == .quote else {
            throw failure(
                "The string \(rest.quoted) has no closing quote on its line, or holds a control character.")
        }
        // Foundation undoes the escapes.
        let text =
            isPlain
            ? String(decoding: bytes[start + 1..<end], as: UTF8.self)
            : try? JSONDecoder().decode(String.self, from: Data(bytes[start...end]))
        guard let text else {
            throw failure("The string \(rest.quoted) has a bad escape.")
        }
        offset = end + 1
        return text
    }

    private mutating func literal() throws(ReadError) -> JSON {
        var end = offset
        while end < count, bytes[end].isPartOfLiteral { end += 1 }
        let word = String(decoding: bytes[offset..<end], as: UTF8.self)
        let value: JSON? =
            switch word {
            case "null": .null
            case "true": .bool(true)
            case "false": .bool(false)
            default: Double(decimal: word).map(JSON.number)
            }
        guard let value else { throw expected("a value") }
        offset = end
        return value
    }

    /// Skips white space and gives the next byte.
    private mutating func peek() -> UInt8? {
        while offset < count {
            let byte = bytes[offset]
            guard byte == 0x20 || byte == 0x0A || byte == 0x0D || byte == 0x09 else { return byte }
            offset += 1
            if byte == 0x0A || (byte == 0x0D && offset < count && bytes[offset] != 0x0A) {
                line += 1
                lineStart = offset
            }
        }
        return nil
    }

    private mutating func take(_ byte: UInt8) -> Bool {
        guard peek() == byte else { return false }
        offset += 1
        return true
    }

    /// The start of what is left on the line.
    private var rest: String {
        String(decoding: bytes[offset...].prefix(40).prefix { $0 != 0x0A && $0 != 0x0D }, as: UTF8.self)
    }

    private func expected(_ what: String) -> ReadError {
        guard offset < count else { return failure("The JSON ends early, where \(what) should follow.") }
        let isAfterComma = bytes[..<offset].last { $0 > 0x20 } == .comma
        let hint =
            switch bytes[offset] {
            case .closeBrace, .closeBracket: isAfterComma ? " JSON allows no comma after the last item." : ""
            case UInt8(ascii: "/"): " JSON allows no comments."
            default: ""
            }
        return failure("This is not JSON: expected \(what) but found \(rest.quoted).\(hint)")
    }

    private func failure(_ cause: String) -> ReadError {
        let column = String(decoding: bytes[lineStart..<offset], as: UTF8.self).utf16.count + 1
        return ReadError(cause, line: line, column: column)
    }
}

extension UInt8 {
    fileprivate static var quote: UInt8 { 0x22 }
    fileprivate static var comma: UInt8 { 0x2C }
    fileprivate static var colon: UInt8 { 0x3A }
    fileprivate static var openBracket: UInt8 { 0x5B }
    fileprivate static var backslash: UInt8 { 0x5C }
    fileprivate static var closeBracket: UInt8 { 0x5D }
    fileprivate static var openBrace: UInt8 { 0x7B }
    fileprivate static var closeBrace: UInt8 { 0x7D }

    fileprivate var isPartOfLiteral: Bool {
        self > 0x20 && self != .comma && self != .closeBracket && self != .closeBrace
    }
}
