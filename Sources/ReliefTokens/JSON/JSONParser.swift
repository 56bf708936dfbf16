import Foundation
import ReliefCore

/// Parses JSON and JSON5, which adds comments, trailing commas, bare names and single quotes.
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
        if first == .quote || first == .apostrophe { return try .string(string()) }
        guard first == .openBrace || first == .openBracket else { return try literal() }
        guard depth < Self.depthLimit else {
            throw failure("The JSON is nested over \(Self.depthLimit) deep, which is more than Relief reads.")
        }
        offset += 1
        return try first == .openBrace ? object(depth: depth + 1) : array(depth: depth + 1)
    }

    private mutating func object(depth: Int) throws(ReadError) -> JSON {
        let object = JSONObject(line: line)
        repeat {
            if peek() == .closeBrace { break }
            let keyLine = line
            let key = try name()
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
        repeat {
            if peek() == .closeBracket { break }
            items.append(try value(depth: depth))
        } while take(.comma)
        guard take(.closeBracket) else { throw expected("',' or ']'") }
        return .array(items)
    }

    private mutating func name() throws(ReadError) -> String {
        if peek() == .quote || peek() == .apostrophe { return try string() }
        let name = bytes[offset...].prefix(while: \.isPartOfLiteral)
        guard !name.isEmpty else { throw expected("a name") }
        offset += name.count
        return String(decoding: name, as: UTF8.self)
    }

    private mutating func string() throws(ReadError) -> String {
        let start = offset
        let quote = bytes[start]
        var end = start + 1
        var isPlain = true
        while end < count {
            let byte = bytes[end]
            if byte == quote || byte < 0x20 { break }
            if byte == .backslash { isPlain = false }
            end += byte != .backslash ? 1 : bytes[end...].starts(with: [.backslash, 0x0D, 0x0A]) ? 3 : 2
        }
        guard end < count, bytes[end] == quote else {
            throw failure(
                "The string \(rest.quoted) has no closing quote on its line, or holds a control character.")
        }
        let inside = bytes[start + 1..<end]
        let text = isPlain ? String(decoding: inside, as: UTF8.self) : Self.unescaped(inside)
        guard let text else {
            throw failure("The string \(rest.quoted) has a bad escape.")
        }
        if !isPlain { line += inside.count { $0 == 0x0A } }
        offset = end + 1
        return text
    }

    /// Foundation undoes JSON's escapes, once those that JSON5 adds are spelled its way.
    private static func unescaped(_ bytes: ArraySlice<UInt8>) -> String? {
        var json: [UInt8] = [.quote]
        var rest = bytes
        while let byte = rest.popFirst() {
            guard byte == .backslash, let escaped = rest.popFirst() else {
                json += byte == .quote ? [.backslash, byte] : [byte]
                continue
            }
            switch Unicode.Scalar(escaped) {
            case "'": json.append(escaped)
            case "x": json += #"\u00"#.utf8
            case "0": json += #"\u0000"#.utf8
            case "v": json += #"\u000B"#.utf8
            case "\n", "\r": rest = rest.drop { $0 == 0x0A }
            default: json += [byte, escaped]
            }
        }
        return try? JSONDecoder().decode(String.self, from: Data(json + [.quote]))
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
            // As text, these are refused wherever a number is needed.
            case "NaN", "Infinity", "+Infinity", "-Infinity": .string(word)
            case _ where word.hasPrefix("0x") || word.hasPrefix("0X"):
                UInt64(word.dropFirst(2), radix: 16).map { .number(Double($0)) }
            default: Double(decimal: word).map(JSON.number)
            }
        guard let value else { throw expected("a value") }
        offset = end
        return value
    }

    /// Skips white space and comments, and gives the next byte.
    private mutating func peek() -> UInt8? {
        while offset < count {
            let byte = bytes[offset]
            if byte == 0x20 || byte == 0x0A || byte == 0x0D || byte == 0x09 {
                advance()
            } else if byte == .slash, bytes[offset...].starts(with: [.slash, .slash]) {
                while offset < count, bytes[offset] != 0x0A, bytes[offset] != 0x0D { advance() }
            } else if byte == .slash, bytes[offset...].starts(with: [.slash, .star]) {
                offset += 2
                while offset < count,
                    bytes[offset] != .star || !bytes[offset...].starts(with: [.star, .slash])
                { advance() }
                offset = min(offset + 2, count)
            } else {
                return byte
            }
        }
        return nil
    }

    private mutating func advance() {
        let byte = bytes[offset]
        offset += 1
        if byte == 0x0A || (byte == 0x0D && offset < count && bytes[offset] != 0x0A) {
            line += 1
            lineStart = offset
        }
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
        return failure("This is not JSON: expected \(what) but found \(rest.quoted).")
    }

    private func failure(_ cause: String) -> ReadError {
        let column = String(decoding: bytes[lineStart..<offset], as: UTF8.self).utf16.count + 1
        return ReadError(cause, line: line, column: column)
    }
}

extension UInt8 {
    fileprivate static var quote: UInt8 { 0x22 }
    fileprivate static var apostrophe: UInt8 { 0x27 }
    fileprivate static var star: UInt8 { 0x2A }
    fileprivate static var slash: UInt8 { 0x2F }
    fileprivate static var comma: UInt8 { 0x2C }
    fileprivate static var colon: UInt8 { 0x3A }
    fileprivate static var openBracket: UInt8 { 0x5B }
    fileprivate static var backslash: UInt8 { 0x5C }
    fileprivate static var closeBracket: UInt8 { 0x5D }
    fileprivate static var openBrace: UInt8 { 0x7B }
    fileprivate static var closeBrace: UInt8 { 0x7D }

    fileprivate var isPartOfLiteral: Bool {
        self > 0x20 && self != .comma && self != .closeBracket && self != .closeBrace && self != .colon
            && self != .slash && self != .openBrace && self != .quote
    }
}
