import SwiftUI

/// A surface's numbers as SwiftUI colors and gradients.
struct SurfacePaint {
    struct Shade {
        let color: Color
        let radius: CGFloat
        let x: CGFloat
        let y: CGFloat

        var inner: ShadowStyle { .inner(color: color, radius: radius, x: x, y: y) }
    }

    let backdrop: Color
    let ridge: Color
    let shadow: Shade
    let highlight: Shade
    let innerShadow: Shade
    let innerHighlight: Shade
    let face: LinearGradient
    let rim: LinearGradient
    let rimWidth: CGFloat

    init(look: SurfaceLook, size: CGSize, style: SurfaceStyle, palette: Palette) {
        let own = look.fill.palette(on: palette)
        let surface = Surface(
            depth: look.depth, curvature: look.curvature, width: Double(look.thickness ?? size.width),
            height: Double(look.thickness ?? size.height),
            isEmbossed: look.isEmbossed, style: style, palette: palette, fill: own)

        func gradient(_ stops: [Gradient.Stop]) -> LinearGradient {
            LinearGradient(
                stops: stops,
                startPoint: UnitPoint(x: CGFloat(surface.litPoint.x), y: CGFloat(surface.litPoint.y)),
                endPoint: UnitPoint(x: CGFloat(surface.shadedPoint.x), y: CGFloat(surface.shadedPoint.y)))
        }
        backdrop = Color(hex: palette.surface)
        ridge = Color(srgb: own.surface.srgb.opacity(min(max(1 + look.depth, 0), 1)))
        shadow = Shade(surface.shadow, color: look.shadowColor, cast: look.cast)
        highlight = Shade(
            surface.highlight, color: look.hasHighlight ? nil : palette.highlight.srgb.opacity(0),
            cast: look.cast)
        innerShadow = Shade(surface.innerShadow)
        innerHighlight =
            look.baseColor.map { Shade(band: $0, against: surface.shadow) } ?? Shade(surface.innerHighlight)
        face = gradient(
            look.fill.stops(curvature: look.curvature, palette: palette)
                ?? surface.face.map(Gradient.Stop.init(stop:)))
        let line = Self.line(look, surface: surface, palette: palette, own: own)
        rim = gradient(line.stops)
        rimWidth = line.width
    }

    private static func line(
        _ look: SurfaceLook, surface: Surface, palette: Palette, own: Palette
    ) -> (stops: [Gradient.Stop], width: CGFloat) {
        func even(_ color: SRGB, _ width: CGFloat) -> ([Gradient.Stop], CGFloat) {
            (Gradient.Stop.between(color, color), width)
        }
        let isHighContrast = palette.appearance.isHighContrast
        // A colored fill stands out by itself, except beside its own shadow.
        if look.fill == .accent || look.fill == .destructive, look.rim == .themed || look.rim == .solid {
            return even(
                palette.text.srgb.opacity(isHighContrast || look.rim == .solid ? 1 : 0),
                isHighContrast ? 1.5 : 1)
        }
        switch look.rim {
        case .themed where !surface.rim.isEmpty, .track where !surface.rim.isEmpty:
            let faintest = look.rim == .track ? 0.5 : 0
            let stops = surface.rim.map { stop in
                var color = look.rimColor ?? stop.color
                color.alpha = max(stop.color.alpha, faintest)
                return Gradient.Stop(color: Color(srgb: color), location: CGFloat(stop.location))
            }
            return (stops, CGFloat(surface.rimWidth))
        case .themed, .track, .decorative: return even(own.edge.srgb.opacity(isHighContrast ? 0.6 : 0), 1)
        case .solid: return even(own.secondaryText.srgb, isHighContrast ? 2 : 1)
        case .muted: return even(palette.edge.srgb.opacity(isHighContrast ? 0.7 : 0.4), 1)
        case .alert: return even(palette.destructive.srgb, 2)
        case .ring(let width) where own.takesLightText && !palette.takesLightText:
            return even(own.accentText.srgb, width)
        case .ring(let width) where isHighContrast: return even(palette.accentText.srgb, max(width, 2))
        case .ring(let width):
            return (Gradient.Stop.between(palette.accentStart.srgb, palette.accentEnd.srgb), width)
        }
    }
}

extension SurfacePaint.Shade {
    fileprivate init(_ shade: Surface.Shade, color: SRGB? = nil, cast: Double = 1) {
        self.init(
            color: Color(srgb: color?.opacity(shade.color.alpha) ?? shade.color),
            radius: CGFloat(shade.radius),
            x: CGFloat(shade.x * cast), y: CGFloat(shade.y * cast))
    }

    /// A band inside the edge that faces away from the light.
    fileprivate init(band color: SRGB, against shadow: Surface.Shade) {
        let length = max(hypot(shadow.x, shadow.y), 0.001)
        self.init(
            color: Color(srgb: color), radius: 2.5, x: CGFloat(-4 * shadow.x / length),
            y: CGFloat(-4 * shadow.y / length))
    }
}

extension SurfaceLook.Fill {
    /// The palette that the face and the inner shades follow.
    fileprivate func palette(on backdrop: Palette) -> Palette {
        switch self {
        case .ground, .muted: backdrop
        case .own(let palette): palette
        case .accent: backdrop.on(backdrop.accent)
        case .destructive: backdrop.on(backdrop.destructive)
        }
    }

    /// The face of a colored fill, which stays on the colors whose contrast is promised.
    fileprivate func stops(curvature: Double, palette: Palette) -> [Gradient.Stop]? {
        switch self {
        case .ground, .own: return nil
        case .muted:
            return Gradient.Stop.between(palette.muted.srgb, palette.muted.srgb)
        case .destructive: return Gradient.Stop.between(palette.destructive.srgb, palette.destructive.srgb)
        case .accent:
            let (start, end) = (palette.accentStart.srgb, palette.accentEnd.srgb)
            let turn = (1 - min(max(curvature, -1), 1)) / 2
            return Gradient.Stop.between(start.mixed(with: end, by: turn), end.mixed(with: start, by: turn))
        }
    }
}

extension Gradient.Stop {
    fileprivate init(stop: Surface.Stop) {
        self.init(color: Color(srgb: stop.color), location: CGFloat(stop.location))
    }

    fileprivate static func between(_ start: SRGB, _ end: SRGB) -> [Gradient.Stop] {
        [
            Gradient.Stop(color: Color(srgb: start), location: 0),
            Gradient.Stop(color: Color(srgb: end), location: 1),
        ]
    }
}
