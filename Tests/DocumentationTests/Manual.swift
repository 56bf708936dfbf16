import Foundation
import TestSupport

/// The README, the docs and the DocC catalog.
enum Manual {
    struct Page {
        let url: URL
        let text: String
    }

    static var pages: [Page] {
        get throws {
            let folders = ["", "docs", "Sources/ReliefUI/ReliefUI.docc"].map(
                SharedCases.packageRoot.appendingPathComponent)
            return try folders.flatMap {
                try FileManager.default.contentsOfDirectory(at: $0, includingPropertiesForKeys: nil)
            }
            .filter { $0.pathExtension == "md" }
            .map { Page(url: $0, text: try String(contentsOf: $0, encoding: .utf8)) }
        }
    }
}
