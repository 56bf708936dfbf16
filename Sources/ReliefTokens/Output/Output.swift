import Foundation

/// Writes output beside its destination and then renames it, so that nobody sees half a file.
package enum Output {
    /// Writes to standard output, which can fail too: it may be a file on a full disk.
    package static func print(_ text: String) throws(WriteError) {
        try reporting(URL(fileURLWithPath: "/dev/stdout")) {
            try FileHandle.standardOutput.write(contentsOf: Data(text.utf8))
        }
    }

    /// Writes one file, and any folders above it.
    package static func write(_ text: String, to url: URL, replacing: Bool) throws(WriteError) {
        try check(url.targetType, at: url, replacing: replacing)
        try reporting(url) {
            try staging(beside: url) { stage, target in
                try Data(text.utf8).write(to: stage)
                try move(stage, to: target, replacing: replacing)
            }
        }
    }

    /// Writes files by relative path into a folder, and keeps whatever else it holds.
    ///
    /// A new folder appears whole. In one that exists, every file is checked and staged before any is moved.
    package static func write(_ files: [String: String], into url: URL, replacing: Bool) throws(WriteError) {
        let isNew = url.targetType == nil
        guard isNew || url.targetType == .typeDirectory else { throw WriteError(url, .wrongKind) }
        for path in files.keys.sorted() { try check(path, in: url, replacing: replacing) }
        try reporting(url) {
            try staging(beside: isNew ? url : url.appendingPathComponent("files")) {
                stage, target in
                for (path, text) in files {
                    try Data(text.utf8).write(to: prepared(stage.appendingPathComponent(path)))
                }
                if isNew { return try move(stage, to: target, replacing: false) }
                for path in files.keys {
                    let file = try prepared(url.appendingPathComponent(path))
                    try move(stage.appendingPathComponent(path), to: file, replacing: replacing)
                }
            }
        }
    }

    /// Fills a new folder and swaps it in. It replaces only an empty folder or one with the same marker.
    ///
    /// - Parameters:
    ///   - url: The folder to write.
    ///   - marker: The name of an empty file that marks the folder as ours, such as `.relief-gallery`.
    ///   - fill: Writes the contents into the folder that it is given. If it throws, nothing is changed.
    package static func replaceFolder(at url: URL, marker: String, fill: (URL) throws -> Void) throws {
        if let type = url.targetType {
            guard type == .typeDirectory else { throw WriteError(url, .wrongKind) }
            let names = try reporting(url) { try url.children().map(\.lastPathComponent) }
            guard names.contains(marker) || names.allSatisfy({ $0 == ".DS_Store" }) else {
                throw WriteError(url, .foreignFolder)
            }
        }
        try staging(beside: url) { stage, target in
            try reporting(url) { try Data().write(to: prepared(stage.appendingPathComponent(marker))) }
            try fill(stage)
            try reporting(url) { try swap(stage, with: target) }
        }
    }

    private static func check(_ type: FileAttributeType?, at url: URL, replacing: Bool) throws(WriteError) {
        guard let type else { return }
        guard type == .typeRegular else {
            throw WriteError(url, type == .typeSymbolicLink ? .link : .wrongKind)
        }
        guard replacing else { throw WriteError(url, .exists) }
    }

    private static func check(_ path: String, in folder: URL, replacing: Bool) throws(WriteError) {
        let parts = path.split(separator: "/")
        var url = folder
        for (index, part) in parts.enumerated() {
            guard part != ".." else { throw WriteError(folder.appendingPathComponent(path), .link) }
            url.appendPathComponent(String(part))
            if index == parts.count - 1 {
                try check(url.itemType, at: url, replacing: replacing)
            } else if let type = url.itemType, type != .typeDirectory {
                throw WriteError(url, type == .typeSymbolicLink ? .link : .wrongKind)
            }
        }
    }

    /// Gives `body` an unused path on the same volume as the real destination, and clears it afterwards.
    private static func staging(beside url: URL, _ body: (_ stage: URL, _ target: URL) throws -> Void) throws
    {
        let target = try reporting(url) { try prepared(url.absoluteURL.resolvingSymlinksInPath()) }
        let stage = unusedPath(beside: target)
        defer { try? FileManager.default.removeItem(at: stage) }
        try body(stage, target)
    }

    private static func unusedPath(beside url: URL) -> URL {
        url.deletingLastPathComponent().appendingPathComponent(".relief-\(UUID().uuidString)")
    }

    /// The same path, with the folders above it in place.
    private static func prepared(_ url: URL) throws -> URL {
        try FileManager.default.createDirectory(
            at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
        return url
    }

    // FileManager refuses to move onto a file, and only rename(2) replaces one in a single step.
    private static func move(_ source: URL, to target: URL, replacing: Bool) throws {
        guard replacing else { return try FileManager.default.moveItem(at: source, to: target) }
        if let mode = try? FileManager.default.attributesOfItem(atPath: target.path)[.posixPermissions] {
            try FileManager.default.setAttributes([.posixPermissions: mode], ofItemAtPath: source.path)
        }
        guard rename(source.path, target.path) == 0 else {
            throw NSError(domain: NSPOSIXErrorDomain, code: Int(errno))
        }
    }

    private static func swap(_ stage: URL, with target: URL) throws {
        guard target.itemType != nil else { return try move(stage, to: target, replacing: false) }
        let old = unusedPath(beside: target)
        try move(target, to: old, replacing: false)
        do {
            try move(stage, to: target, replacing: false)
        } catch {
            try move(old, to: target, replacing: false)
            throw error
        }
        try? FileManager.default.removeItem(at: old)
    }

    private static func reporting<Value>(_ url: URL, _ body: () throws -> Value) throws(WriteError) -> Value {
        do {
            return try body()
        } catch {
            throw error as? WriteError ?? WriteError(url, .system(error.systemReason))
        }
    }
}
