import ReliefCore

extension ThemeExport {
    /// DTCG 2025.10 tokens, a `color` and a `shadow` group for each appearance, as one file.
    public var designTokens: String {
        JSON.members(Appearance.allCases.map { ($0.rawValue, tokens(for: $0)) }).document
    }

    /// The same tokens as a file for each appearance, by file name. Design tools import these as modes.
    public var designTokenFiles: [String: String] {
        Dictionary(
            uniqueKeysWithValues: Appearance.allCases.map {
                (TokenFolder.fileName(for: $0), tokens(for: $0).document)
            })
    }

    private func tokens(for appearance: Appearance) -> JSON {
        func token(_ type: String, _ value: JSON) -> JSON {
            .members([("$type", .string(type)), ("$value", value)])
        }
        let palette = theme.palette(for: appearance)
        let colors = Palette.Role.allCases.map {
            ($0.rawValue, token("color", Self.color(palette[$0].srgb)))
        }
        let shadows = ExportedSurface.allCases.filter { $0 == $0.base }.compactMap {
            kind in
            let layers = kind.surface(in: palette, style: theme.style).boxShadows.map(Self.layer)
            return layers.isEmpty ? nil : (kind.rawValue, token("shadow", .array(layers)))
        }
        return .members([("color", .members(colors)), ("shadow", .members(shadows))])
    }

    private static func layer(_ shade: Surface.Shade, blur: Double, isInset: Bool) -> JSON {
        func length(_ value: Double) -> JSON {
            .members([("value", .number(value.rounded(decimals: 2))), ("unit", .string("px"))])
        }
        return .members([
            ("color", color(shade.color)), ("offsetX", length(shade.x)), ("offsetY", length(shade.y)),
            ("blur", length(blur)), ("spread", length(0)), ("inset", .bool(isInset)),
        ])
    }

    private static func color(_ color: SRGB) -> JSON {
        .members([
            ("colorSpace", .string(ColorSpace.srgb.rawValue)),
            (
                "components",
                .array([color.red, color.green, color.blue].map { .number($0.rounded(decimals: 6)) })
            ),
            ("alpha", .number(color.alpha.rounded(decimals: 6))),
            ("hex", .string(HexColor(color).description.lowercased())),
        ])
    }
}
