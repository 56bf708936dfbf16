import Foundation
import ReliefCore

/// The `Contents.json` of an Xcode image set.
package struct ImageSet: Sendable {
    /// One filled well in Xcode's editor.
    package struct Slot: Sendable {
        package let file: URL
        /// Pixels to a point.
        package let scale: Double
        fileprivate let idiom: String
        /// `nil` stands for any.
        fileprivate var isDark: Bool?
        fileprivate var isHighContrast: Bool = false
    }

    /// Whether only the picture's alpha is meant to be used.
    package let isTemplate: Bool
    private let slots: [Slot]

    package init(folder: URL) throws(ReadError) {
        var notes: [String] = []
        let root = try InputFile.object(at: AssetCatalog.contentsFile(in: folder), notes: &notes)
        isTemplate = root["properties"]?["template-rendering-intent"]?.keyword == "template"
        slots = (root["images"]?.array ?? []).compactMap { entry in
            guard let name = entry["filename"]?.string, !name.contains("/") else { return nil }
            var slot = Slot(
                file: folder.appendingPathComponent(name),
                scale: ["2x": 2, "3x": 3][entry["scale"]?.keyword ?? ""] ?? 1,
                idiom: entry["idiom"]?.keyword ?? "universal")
            for trait in entry["appearances"]?.array ?? [] {
                switch trait["value"]?.keyword {
                case "dark": slot.isDark = true
                case "light": slot.isDark = false
                case "high": slot.isHighContrast = true
                default: break
                }
            }
            return slot
        }
    }

    /// The well that a phone would use: the closest in appearance, and then the least scale that is enough.
    package func slot(for appearance: Appearance, scale: Double) -> Slot? {
        func rank(_ slot: Slot) -> (Int, Int, Int, Double) {
            (
                ["iphone": 2, "universal": 1][slot.idiom] ?? 0,
                (slot.isDark == nil ? 0 : 2) + (slot.isHighContrast ? 1 : 0), slot.scale >= scale ? 1 : 0,
                -abs(slot.scale - scale)
            )
        }
        return slots.filter {
            ($0.isDark ?? appearance.isDark) == appearance.isDark
                && (appearance.isHighContrast || !$0.isHighContrast)
        }.max { rank($0) < rank($1) }
    }
}
