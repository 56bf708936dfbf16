import Foundation

/// The optional folder of reference cases beside the package.
///
/// A test is skipped when its part of the folder is missing. With `RELIEF_REQUIRE_SHARED=1` it fails instead.
package enum SharedCases {
    package struct MissingError: Error, CustomStringConvertible {
        let url: URL

        package var description: String {
            "\(url.path) is missing. Put it back, or give the test its new name."
        }
    }

    package static let packageRoot = URL(fileURLWithPath: #filePath)
        .deletingLastPathComponent().deletingLastPathComponent().deletingLastPathComponent()

    /// Whether to run the tests that read a folder: it is there, or it has to be.
    package static func expects(_ folder: String) -> Bool {
        ProcessInfo.processInfo.environment["RELIEF_REQUIRE_SHARED"] == "1" || (try? url(folder)) != nil
    }

    /// The place of a file or folder, which must exist.
    package static func url(_ path: String) throws -> URL {
        let url = packageRoot.deletingLastPathComponent().appendingPathComponent("shared/\(path)")
        guard FileManager.default.fileExists(atPath: url.path) else { throw MissingError(url: url) }
        return url
    }

    package static func decode<Value: Decodable>(_ type: Value.Type, from path: String) throws -> Value {
        try JSONDecoder().decode(type, from: Data(contentsOf: url(path)))
    }
}
