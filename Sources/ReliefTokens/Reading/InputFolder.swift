import Foundation

/// The files in a folder at any depth, but for hidden ones and `node_modules`.
final class InputFolder {
    struct File {
        let url: URL
        /// The names that lead to it from the folder.
        let path: [String]

        var name: String { path.joined(separator: "/") }
    }

    /// How many files are read, and how many files and folders are looked at to find them.
    private static let fileLimit: Int = 10_000
    private static let entryLimit: Int = 100_000
    private static let tooMany: ReadError = .init(
        "The folder holds over 10,000 files to read, or 100,000 in all, which is more than Relief reads.")
    static let tooDeep: ReadError = .init(
        "Folders are nested over \(JSONParser.depthLimit) deep, which is more than Relief reads.")

    private let url: URL
    private var listing: [File]?

    init(_ url: URL) {
        self.url = url
    }

    /// The files that a reader wants, in order of path. Together they may be as large as one file.
    func files(where isWanted: (File) -> Bool) throws(ReadError) -> [File] {
        if listing == nil {
            var walk = Walk()
            try walk.visit(url, path: [])
            listing = walk.files
        }
        let files = (listing ?? []).filter(isWanted)
        guard files.count <= Self.fileLimit else { throw Self.tooMany }
        if let link = files.first(where: { $0.url.targetType != .typeRegular }) {
            throw ReadError("It is not a plain file, or is a link that leads nowhere or in a loop.").at(
                link.url)
        }
        guard files.reduce(0, { $0 + min($1.url.fileSize, InputFile.sizeLimit + 1) }) <= InputFile.sizeLimit
        else {
            throw ReadError("The files add up to over 32 MB, which is more than Relief reads.")
        }
        return files
    }

    private struct Walk {
        private(set) var files: [File] = []
        private var entryCount: Int = 0
        /// The real path of each folder so far, and whether the walk is still inside it.
        private var isOpen: [String: Bool] = [:]

        mutating func visit(_ folder: URL, path: [String]) throws(ReadError) {
            let real = folder.resolvingSymlinksInPath().path
            if let isAbove = isOpen[real] {
                if isAbove {
                    throw ReadError("The link leads back to a folder above it, in a loop.").at(folder)
                }
                return
            }
            guard path.count < JSONParser.depthLimit else { throw InputFolder.tooDeep }
            isOpen[real] = true
            defer { isOpen[real] = false }
            for child in try folder.childrenToRead() {
                let name = child.lastPathComponent
                guard !name.hasPrefix("."), name != "node_modules" else { continue }
                entryCount += 1
                guard entryCount <= InputFolder.entryLimit else { throw InputFolder.tooMany }
                if child.targetType == .typeDirectory {
                    try visit(child, path: path + [name])
                } else {
                    files.append(File(url: child, path: path + [name]))
                }
            }
        }
    }
}
