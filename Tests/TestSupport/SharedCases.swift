import Foundation

/// The optional folder of reference cases beside the package.
package enum SharedCases {
    package static let packageRoot = URL(fileURLWithPath: #filePath)
        .deletingLastPathComponent().deletingLastPathComponent().deletingLastPathComponent()

    package static var isPresent: Bool { FileManager.default.fileExists(atPath: url("color").path) }

    package static func url(_ path: String) -> URL {
        packageRoot.deletingLastPathComponent().appendingPathComponent("shared/\(path)")
    }

    package static func decode<Value: Decodable>(_ type: Value.Type, from path: String) throws -> Value {
        try JSONDecoder().decode(type, from: Data(contentsOf: url(path)))
    }
}
