import ReliefCore

/// The surfaces that CSS and design tokens describe. They cannot measure an element, so each has one size.
enum ExportedSurface: String, CaseIterable {
    case raised, sunken, convex, concave, card

    /// The surface whose shadows and rim this one has.
    var base: ExportedSurface { self == .convex || self == .concave ? .raised : self }

    func surface(in palette: Palette, style: SurfaceStyle) -> Surface {
        // A card is decoration, which has a rim only under Increase Contrast.
        var style = style
        if self == .card { style.rim = .none }
        let side: Double = self == .card ? 300 : 50
        let face: Face =
            switch self {
            case .raised: style.face
            case .convex: .convex
            case .concave: .concave
            case .sunken, .card: .flat
            }
        return Surface(
            depth: self == .sunken ? -1 : 1, curvature: face.curvature, width: side, height: side,
            style: style,
            palette: palette)
    }
}

extension Surface {
    /// The shades that show, front to back as CSS lists them. A CSS blur is twice a shade's radius.
    var boxShadows: [(shade: Shade, blur: Double, isInset: Bool)] {
        [(innerHighlight, true), (innerShadow, true), (highlight, false), (shadow, false)]
            .filter { $0.0.color.alpha > 0 }
            .map { ($0.0, $0.0.radius * 2, $0.1) }
    }
}
