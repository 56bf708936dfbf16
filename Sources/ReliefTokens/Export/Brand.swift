import ReliefCore

/// One of the four colors that controls are filled with.
package enum Brand: String, CaseIterable, Sendable {
    case accent, destructive, success, warning

    /// The name of its fill in a palette and in every export.
    package var fillName: String { rawValue + "Fill" }

    package func fill(in palette: Palette) -> Palette.Fill {
        switch self {
        case .accent: palette.accentFill
        case .destructive: palette.destructiveFill
        case .success: palette.successFill
        case .warning: palette.warningFill
        }
    }
}

extension Palette.Fill {
    /// The label's lowest ratio at the two ends and the middle of its face.
    package var labelContrast: Double {
        min(label.contrast(with: start), label.contrast(with: face), label.contrast(with: end))
    }
}

extension Theme {
    /// A sentence for each of the theme's own colors whose face had to change for its label's sake.
    package func faceChanges(in appearance: Appearance) -> [String] {
        let given: [(Brand, HexColor?)] = [
            (.accent, accent), (.destructive, destructive), (.success, success), (.warning, warning),
        ]
        return given.filter { $0.1 != nil }.compactMap { brand, _ in
            let fill = brand.fill(in: palette(for: appearance))
            let (change, label) =
                fill.label.luminance > fill.face.luminance ? ("darkened", "white") : ("lightened", "dark")
            let reason = "so that its \(label) label reaches 4.5:1"
            if brand == .accent, let accentGradient {
                guard (fill.start, fill.end) != (accentGradient.start, accentGradient.end) else { return nil }
                return "the accent gradient is \(change) to run from \(fill.start) to \(fill.end), \(reason)."
            }
            guard fill.face != fill.color else { return nil }
            return """
                the \(brand.rawValue) face is \(change) from \(fill.color) to \(fill.face) \(reason). \
                A fill with no label stays \(fill.color).
                """
        }
    }
}
