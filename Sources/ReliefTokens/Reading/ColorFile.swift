import Foundation
import ReliefCore

/// The colors in an asset catalog, a color set, a design-token file or a theme file.
///
/// ```swift
/// let file = try ColorFile(contentsOf: URL(fileURLWithPath: "Assets.xcassets"))
/// let brand = try file.color(named: "Brand").color(for: .dark)
/// ```
///
/// A color that cannot be read carries its own error, and the others are read all the same.
public struct ColorFile: Sendable {
    /// The colors, in the order of the file. Their names differ.
    public private(set) var colors: [NamedColor] = []
    /// The theme, if this is a theme file. Its roles are the ``colors``.
    public private(set) var theme: Theme?
    /// Warnings about the file as a whole.
    public private(set) var notes: [String] = []

    private let url: URL

    /// Reads a file or folder, telling its format from what it holds.
    public init(contentsOf url: URL) throws(ReadError) {
        self.url = url
        guard FileManager.default.fileExists(atPath: url.path) else {
            let siblings = (try? url.deletingLastPathComponent().children()) ?? []
            let hint = url.lastPathComponent.suggestion(among: siblings.map(\.lastPathComponent))
            throw ReadError("There is no such file or folder.\(hint)").at(url)
        }
        do throws(ReadError) {
            try url.targetType == .typeDirectory ? readFolder() : readFile()
            guard !colors.isEmpty else {
                let cause = "No colors are here. Relief reads color sets, design tokens and theme files."
                throw ReadError(([cause] + notes.prefix(1)).joined(separator: " "))
            }
        } catch {
            throw error.at(url)
        }
    }

    /// The color with a name. Case may differ, and leading groups may be left out, if only one then fits.
    public func color(named name: String) throws(ReadError) -> NamedColor {
        if let color = colors.first(where: { $0.name == name }) { return color }
        let wholes = [name.folded, name.folded + ".$root"]
        if let color = try only(name, { wholes.contains($0.folded) }) { return color }
        let ends = [".", "/"].map { $0 + name.folded }
        if let color = try only(name, { ends.contains(where: $0.folded.hasSuffix) }) {
            return color
        }
        let hint = name.suggestion(among: colors.lazy.map(\.name))
        throw ReadError("No color is named \(name.quoted).\(hint.isEmpty ? " It has \(someNames)." : hint)")
            .at(url)
    }

    package var someNames: String { Self.list(colors) }

    private static func list(_ colors: [NamedColor]) -> String {
        let more = colors.count > 5 ? " and \(colors.count - 5) more" : ""
        return colors.prefix(5).map(\.name.quoted).joined(separator: ", ") + more
    }

    private func only(_ name: String, _ fits: (String) -> Bool) throws(ReadError) -> NamedColor? {
        let matches = colors.filter { fits($0.name) }
        guard matches.count < 2 else {
            throw ReadError("\(name.quoted) fits \(Self.list(matches)). Give the whole name.").at(url)
        }
        return matches.first
    }

    private mutating func readFile() throws(ReadError) {
        let root = try InputFile.object(at: url, notes: &notes)
        if root["colors"]?.array != nil {
            colors = [try ColorSet(root, file: url).color(named: AssetCatalog.name(ofSetWith: url))]
        } else if ThemeFile.recognizes(root) {
            let theme = try ThemeFile.theme(from: root, file: url, notes: &notes)
            self.theme = theme
            colors = Palette.Role.allCases.map { role in
                NamedColor(name: role.rawValue, declared: Set(Appearance.allCases)) {
                    .success(theme.palette(for: $0)[role].srgb)
                }
            }
        } else {
            colors = try TokenFile.colors(in: root, file: url, notes: &notes)
        }
    }

    private mutating func readFolder() throws(ReadError) {
        if url.absoluteURL.standardizedFileURL.hasExtension("colorset") {
            let file = try AssetCatalog.contentsFile(in: url)
            let root = try InputFile.object(at: file, notes: &notes)
            colors = [try ColorSet(root, file: file).color(named: AssetCatalog.name(ofSetWith: file))]
            return
        }
        colors = try AssetCatalog.colors(in: url, notes: &notes)
        if colors.isEmpty { colors = try TokenFolder.colors(in: url, notes: &notes) }
    }
}
