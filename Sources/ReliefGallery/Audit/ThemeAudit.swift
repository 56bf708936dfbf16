import Foundation
import ReliefCatalog
import ReliefCore
import ReliefTokens

/// All that `relief audit` checks of a theme: its palette and, on Linux, the catalog drawn in it.
package struct ThemeAudit: Encodable, Sendable {
    package let passes: Bool
    package let palette: PaletteAudit
    #if os(Linux)
        package let catalog: CatalogAudit
    #endif

    /// Audits a theme, and tells `progress` the number, total and title of each specimen.
    @MainActor
    package init(theme: Theme, specimens: [Specimen] = Specimen.all, progress: (Int, Int, String) -> Void)
        throws
    {
        palette = PaletteAudit(theme: theme)
        #if os(Linux)
            catalog = try CatalogAudit(theme: theme, specimens: specimens) {
                progress($0 + 1, specimens.count, $1.title)
            }
            passes = palette.failures.isEmpty && catalog.failures.isEmpty
        #else
            passes = palette.failures.isEmpty
        #endif
    }

    package func json() throws -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        return try String(decoding: encoder.encode(self), as: UTF8.self) + "\n"
    }

    /// A table of what was found, the figures and the verdict.
    package var text: String {
        var parts = palette.failures.map {
            "\($0.role) on \($0.against) in \($0.appearance.rawValue) has \(Contrast.formatted($0.measured)) "
                + "and needs \(Contrast.formatted($0.needed)).\n"
        }
        var figures = [["Pairs of colors", "\(palette.pairCount)"]]
        #if os(Linux)
            parts += catalog.paragraphs
            figures += catalog.figures
            let verdict = passes ? "Pass: nothing was found that is not declared." : "Fail: see above."
        #else
            let verdict = "\(passes ? "Pass" : "Fail"): only the palette was checked."
        #endif
        return (parts + [TextTable(words: figures).text(), verdict + "\n"]).joined(separator: "\n")
    }
}

extension TextTable {
    init(words: [[String]]) {
        self.init(words.map { $0.map { Cell($0) } })
    }
}
