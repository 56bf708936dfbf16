import Foundation
import ReliefCore

/// Finds the color sets and image sets in an Xcode asset catalog, or in any folder.
package struct AssetCatalog {
    package private(set) var colors: [NamedColor] = []
    /// The folder of each image set, by the name that an app looks up.
    package private(set) var imageSets: [String: URL] = [:]
    private(set) var notes: [String] = []
    private var names: Set<String> = []
    /// Real paths, so that a link back up the tree is not followed forever.
    private var visited: Set<String> = []

    package init(folder: URL) throws(ReadError) {
        try visit(folder, namespace: Self.namespace(inside: folder), path: [])
    }

    /// The name that an app looks up for the color set with this `Contents.json`.
    static func name(ofSetWith file: URL) -> String {
        let set = file.absoluteURL.standardizedFileURL.deletingLastPathComponent()
        guard set.hasExtension("colorset") else { return file.deletingPathExtension().lastPathComponent }
        return namespace(inside: set.deletingLastPathComponent())
            + set.deletingPathExtension().lastPathComponent
    }

    static func contentsFile(in folder: URL) throws(ReadError) -> URL {
        let file = try folder.childrenToRead().first {
            $0.lastPathComponent.lowercased() == "contents.json"
        }
        guard let file, file.targetType == .typeRegular else {
            throw ReadError("The folder has no Contents.json.").at(folder)
        }
        return file
    }

    static func providesNamespace(_ folder: URL) throws(ReadError) -> Bool {
        guard let file = try? contentsFile(in: folder) else { return false }
        var notes: [String] = []
        let flag = try InputFile.object(at: file, notes: &notes)["properties"]?["provides-namespace"]
        if case .bool(let value) = flag { return value }
        return flag?.keyword == "true"
    }

    /// The prefix that the folders from the catalog down to this one give, such as `Brand/`.
    private static func namespace(inside folder: URL) -> String {
        var folder = folder.absoluteURL.standardizedFileURL
        var prefix = ""
        for _ in folder.pathComponents {
            if folder.hasExtension("xcassets") { return prefix }
            if (try? providesNamespace(folder)) == true { prefix = folder.lastPathComponent + "/" + prefix }
            folder.deleteLastPathComponent()
        }
        return ""
    }

    private mutating func visit(_ folder: URL, namespace: String, path: [String]) throws(ReadError) {
        guard visited.insert(folder.resolvingSymlinksInPath().path).inserted else {
            return notes.append(
                ReadError("The folder was read already, through a link or in a loop.").at(folder).description)
        }
        guard path.count < JSONParser.depthLimit else { throw InputFolder.tooDeep }
        for child in try folder.childrenToRead() where child.targetType == .typeDirectory {
            let name = child.lastPathComponent
            if child.hasExtension("colorset") {
                add(
                    set: child, name: namespace + child.deletingPathExtension().lastPathComponent,
                    path: path + [name])
            } else if child.hasExtension("imageset") {
                let key = namespace + child.deletingPathExtension().lastPathComponent
                imageSets[key] = imageSets[key] ?? child
            } else if !name.hasPrefix("."), name != "node_modules" {
                try visit(child, namespace: namespace + prefix(of: child), path: path + [name])
            }
        }
    }

    private mutating func prefix(of folder: URL) -> String {
        do {
            return try Self.providesNamespace(folder) ? folder.lastPathComponent + "/" : ""
        } catch {
            notes.append("\(error) The folder is read as if it gave no namespace.")
            return ""
        }
    }

    private mutating func add(set: URL, name: String, path: [String]) {
        var color: NamedColor
        do throws(ReadError) {
            let file = try Self.contentsFile(in: set)
            color = try ColorSet(InputFile.object(at: file, notes: &notes), file: file).color(named: name)
        } catch {
            color = NamedColor(name: name, .failure(error))
        }
        if !names.insert(name).inserted {
            color.name = path.joined(separator: "/")
            notes.append(
                "Two color sets are named \(name.quoted). The second is listed as \(color.name.quoted).")
        }
        colors.append(color)
    }
}
