import Foundation

/// Writes output so that an error, a full disk or an interrupt leaves it wholly old or wholly new.
package enum Output {
    /// Writes to standard output, which can fail too: it may be a file on a full disk.
    package static func print(_ text: String) throws(WriteError) {
        try URL(fileURLWithPath: "/dev/stdout").reportingFailure {
            try FileHandle.standardOutput.write(contentsOf: Data(text.utf8))
        }
    }

    /// Writes one file, and any folders above it.
    package static func write(_ text: String, to url: URL, replacing: Bool) throws(WriteError) {
        try check(url.targetType, at: url, refusal: replacing ? nil : .exists)
        try url.reportingFailure {
            try Staging.with(destination: url) { staging in
                try staging.write(text)
                try staging.commit()
            }
        }
    }

    /// Writes files by relative path into a folder, and keeps whatever else it holds.
    package static func write(_ files: [String: String], into url: URL, replacing: Bool) throws(WriteError) {
        guard url.targetType ?? .typeDirectory == .typeDirectory else { throw WriteError(url, .wrongKind) }
        for path in files.keys.sorted() { try check(path, in: url, refusal: replacing ? nil : .exists) }
        try url.reportingFailure {
            try Staging.with(destination: url) { staging in
                for (path, text) in files { try staging.write(text, at: path) }
                try staging.commit()
            }
        }
    }

    /// Writes a folder of generated files in place of those of the last run, and keeps whatever else it holds.
    ///
    /// - Parameters:
    ///   - url: The folder to write. It must be new or empty, or have the marker.
    ///   - marker: The name of the file that lists what was generated, such as `.relief-gallery`.
    ///   - fill: Writes the files into the empty folder that it is given. If it throws, nothing is changed.
    package static func replaceFolder(at url: URL, marker: String, fill: (URL) throws -> Void) throws {
        let former = try generatedPaths(in: url, marker: marker)
        try Staging.with(destination: url) { staging in
            try url.reportingFailure { try staging.write("", at: marker) }
            do {
                try fill(staging.draft)
            } catch let error as WriteError {
                // Its own path is in the hidden folder, which is about to go.
                throw WriteError(url, error.reason)
            }
            try url.reportingFailure {
                let paths = try FileManager.default.subpathsOfDirectory(atPath: staging.draft.path).sorted()
                    .filter { staging.draft.appendingPathComponent($0).itemType != .typeDirectory }
                for path in paths {
                    let isOurs = former?.contains(path) ?? true
                    try check(path, in: url, refusal: isOurs ? nil : .foreignFolder)
                }
                try staging.write(paths.map { $0 + "\n" }.joined(), at: marker)
                // Anyone can edit the list, so it counts only for plain files inside the folder.
                let stale = (former ?? []).subtracting(paths).filter {
                    (try? check($0, in: url, refusal: nil)) != nil
                        && url.appendingPathComponent($0).itemType == .typeRegular
                }
                try staging.commit(removing: stale.sorted())
            }
        }
    }

    /// What the marker lists. Relief 0.1.0 left it empty, which gives `nil`: only files of the same names are ours.
    private static func generatedPaths(in url: URL, marker: String) throws(WriteError) -> Set<String>? {
        guard let type = url.targetType else { return [] }
        guard type == .typeDirectory else { throw WriteError(url, .wrongKind) }
        return try url.reportingFailure {
            let file = url.appendingPathComponent(marker)
            guard file.itemType == .typeRegular else {
                guard try url.children().allSatisfy({ $0.lastPathComponent == ".DS_Store" }) else {
                    throw WriteError(url, .foreignFolder)
                }
                return []
            }
            let lines = try String(contentsOf: file, encoding: .utf8).split(whereSeparator: \.isNewline)
            return lines.isEmpty ? nil : Set(lines.map(String.init) + [marker])
        }
    }

    /// Throws unless a file may be written here. `refusal` is the reason not to replace one, if there is any.
    private static func check(_ type: FileAttributeType?, at url: URL, refusal: WriteError.Reason?)
        throws(WriteError)
    {
        guard let type else { return }
        guard type == .typeRegular else {
            throw WriteError(url, type == .typeSymbolicLink ? .link : .wrongKind)
        }
        if let refusal { throw WriteError(url, refusal) }
    }

    private static func check(_ path: String, in folder: URL, refusal: WriteError.Reason?) throws(WriteError)
    {
        let parts = path.split(separator: "/", omittingEmptySubsequences: false)
        var url = folder
        for (index, part) in parts.enumerated() {
            guard !["", ".", ".."].contains(part) else {
                throw WriteError(folder.appendingPathComponent(path), .link)
            }
            url.appendPathComponent(String(part))
            if index == parts.count - 1 {
                try check(url.itemType, at: url, refusal: refusal)
            } else if let type = url.itemType, type != .typeDirectory {
                throw WriteError(url, type == .typeSymbolicLink ? .link : .wrongKind)
            }
        }
    }
}
