import Foundation

/// A temporary folder that is removed with this object.
package final class Scratch: Sendable {
    package let url = FileManager.default.temporaryDirectory.appendingPathComponent("relief-\(UUID())")

    package init() throws {
        try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
    }

    deinit {
        try? FileManager.default.removeItem(at: url)
    }

    package subscript(path: String) -> URL { url.appendingPathComponent(path) }

    @discardableResult
    package func write(_ text: String, to path: String) throws -> URL {
        try write(Data(text.utf8), to: path)
    }

    @discardableResult
    package func write(_ data: Data, to path: String) throws -> URL {
        try FileManager.default.createDirectory(
            at: self[path].deletingLastPathComponent(), withIntermediateDirectories: true)
        try data.write(to: self[path])
        return self[path]
    }

    package func read(_ path: String) throws -> String {
        try String(contentsOf: self[path], encoding: .utf8)
    }

    /// Every path inside, hidden ones too, in order.
    package func paths() throws -> [String] {
        try FileManager.default.subpathsOfDirectory(atPath: url.path).sorted()
    }
}
