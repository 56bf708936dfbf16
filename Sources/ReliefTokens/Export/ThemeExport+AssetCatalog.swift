import Foundation
import ReliefCore

extension ThemeExport {
    /// Writes a color set for each role and each color of a fill, with all four appearances, into a new or
    /// existing asset catalog.
    ///
    /// The sets go in a folder with a namespace, so an app asks for `Color("Relief/surface")`. Every other
    /// asset is kept.
    ///
    /// - Parameters:
    ///   - url: The `.xcassets` folder.
    ///   - replacing: Whether sets of the same names may be replaced. If not, finding one is an error.
    public func writeAssetCatalog(to url: URL, replacing: Bool = false) throws(WriteError) {
        let folderName = (name ?? "Relief").upperCamelCased
        let folder = url.appendingPathComponent(folderName)
        var files: [String: String] = [:]
        for color in ExportedColor.all {
            files["\(folderName)/\(color.name).colorset/Contents.json"] = colorSet(for: color)
        }
        guard folder.itemType != .typeSymbolicLink else { throw WriteError(folder, .link) }
        if (try? AssetCatalog.providesNamespace(folder)) != true {
            // Giving someone's own folder a namespace would rename every asset in it.
            guard (try? folder.children())?.isEmpty ?? true else { throw WriteError(folder, .foreignFolder) }
            files["\(folderName)/Contents.json"] = Self.contents(
                ("properties", .members([("provides-namespace", .bool(true))])))
        }
        let isCatalog = url.targetType == nil || url.hasExtension("xcassets")
        if isCatalog, (try? AssetCatalog.contentsFile(in: url)) == nil {
            files["Contents.json"] = Self.contents()
        }
        try Output.write(files, into: url, replacing: replacing)
    }

    private static func contents(_ pairs: (String, JSON)...) -> String {
        let info: JSON = .members([("author", .string("xcode")), ("version", .number(1))])
        return JSON.members((pairs + [("info", info)]).sorted { $0.0 < $1.0 }).document
    }

    private func colorSet(for exported: ExportedColor) -> String {
        func byte(_ value: UInt8) -> JSON { .string(String(format: "0x%02X", Int(value))) }
        func trait(_ name: String, _ value: String) -> [JSON] {
            [.members([("appearance", .string(name)), ("value", .string(value))])]
        }
        let entries: [JSON] = Appearance.allCases.map { appearance in
            let color = exported.value(theme.palette(for: appearance))
            let components: JSON = .members([
                ("alpha", .string("1.000")), ("blue", byte(color.blue)), ("green", byte(color.green)),
                ("red", byte(color.red)),
            ])
            let traits: [JSON] =
                (appearance.isDark ? trait("luminosity", "dark") : [])
                + (appearance.isHighContrast ? trait("contrast", "high") : [])
            let entry: [(String, JSON)] = [
                ("color", .members([("color-space", .string("srgb")), ("components", components)])),
                ("idiom", .string("universal")),
            ]
            return .members(traits.isEmpty ? entry : [("appearances", .array(traits))] + entry)
        }
        return Self.contents(("colors", .array(entries)))
    }
}
