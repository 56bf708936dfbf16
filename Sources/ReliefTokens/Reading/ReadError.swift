import Foundation
import ReliefCore

/// Why a color or a file could not be read, and where.
public struct ReadError: Error, Hashable, Sendable {
    /// What is wrong, as sentences. No quotation from the input is longer than 80 characters.
    public let cause: String
    /// The path of the file, if the input came from one.
    public private(set) var file: String?
    /// The line in that file, counted from 1, where it is known.
    public private(set) var line: Int?
    /// The column in that line, counted from 1, where it is known.
    public private(set) var column: Int?

    package init(_ cause: String, line: Int? = nil, column: Int? = nil) {
        self.cause = cause
        self.line = line
        self.column = column
    }

    static func cycle(through quoted: String) -> ReadError {
        ReadError("The aliases form a cycle through \(quoted).")
    }

    static func nothing(named quoted: String) -> ReadError {
        ReadError("\(quoted) names nothing in what was read.")
    }

    static func noValue(of name: String, in appearance: Appearance) -> ReadError {
        ReadError("\(name.quoted) has no \(appearance.rawValue) value.")
    }

    /// The error as that of one color.
    func inside(_ name: String) -> ReadError { ReadError("In \(name.quoted): \(cause)") }

    /// The error with the parts of its place that it lacked.
    func at(_ url: URL? = nil, line: Int? = nil) -> ReadError {
        var error = self
        error.file = file ?? url?.relativePath
        error.line = self.line ?? line
        return error
    }
}

extension ReadError: CustomStringConvertible {
    /// The error in the form that editors link to: `file:line:column: cause`.
    public var description: String {
        let place = [file?.printable, line.map(String.init), column.map(String.init)].compactMap { $0 }
        return place.isEmpty ? cause : "\(place.joined(separator: ":")): \(cause)"
    }
}
