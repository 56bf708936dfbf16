import Foundation

/// A file or folder, opened as far as it takes to tell its syntax.
struct Input {
    enum Content {
        case folder(InputFolder)
        case json(JSON)
        case xml(String)
        case styleSheet(String)
    }

    let url: URL
    let content: Content
    /// Warnings about the syntax.
    private(set) var notes: [String] = []

    private static let styleSheets: [String] = ["css", "scss", "less", "pcss", "postcss"]

    init(_ url: URL) throws(ReadError) {
        self.url = url
        guard url.targetType != .typeDirectory else {
            content = .folder(InputFolder(url))
            return
        }
        let text = try InputFile.text(at: url)
        guard let first = text.utf8.first(where: { $0 > 0x20 }) else { throw ReadError("The file is empty.") }
        if first == UInt8(ascii: "<") {
            content = .xml(text)
            return
        }
        let isStyleSheet = Self.styleSheets.contains(where: url.hasExtension)
        do {
            content =
                try isStyleSheet ? .styleSheet(text) : .json(InputFile.json(text, at: url, notes: &notes))
        } catch {
            // A pipe has no extension to go by.
            guard !url.isNamedLikeJSON, first != UInt8(ascii: "{"), text.contains("--") else { throw error }
            content = .styleSheet(text)
        }
    }

    var json: JSON? { if case .json(let value) = content { value } else { nil } }
    var folder: InputFolder? { if case .folder(let value) = content { value } else { nil } }
}
