import ReliefCore

/// A color that CSS, asset catalogs and design tokens all carry.
struct ExportedColor: Sendable {
    /// In lower camel case, such as `secondaryText` or `accentFillLabel`.
    let name: String
    let value: @Sendable (Palette) -> HexColor

    /// Every role, and then the colors of every fill.
    static let all: [ExportedColor] =
        Palette.Role.allCases.map { role in ExportedColor(name: role.rawValue) { $0[role] } }
        + Brand.allCases.flatMap(colors(of:))

    private static func colors(of brand: Brand) -> [ExportedColor] {
        let parts: KeyValuePairs<String, any KeyPath<Palette.Fill, HexColor> & Sendable> = [
            "": \.color, "Face": \.face, "Label": \.label, "Deep": \.deep, "Lit": \.lit, "Mark": \.mark,
            "Text": \.text,
        ]
        return parts.map { suffix, part in
            ExportedColor(name: brand.fillName + suffix) { brand.fill(in: $0)[keyPath: part] }
        }
    }
}
