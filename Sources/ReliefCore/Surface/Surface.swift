import Foundation

/// Everything needed to draw one raised or sunken surface, as plain numbers.
///
/// ReliefUI and the CSS export both draw from this. Back to front: `shadow` and `highlight`, each cast by
/// the shape alone; the face; `innerShadow` and `innerHighlight`; the rim, just inside the outline.
public struct Surface: Hashable, Sendable {
    /// One shadow or highlight. Lengths are points, and y runs down.
    public struct Shade: Hashable, Sendable {
        /// The color. It is clear when the shade is not in use.
        public let color: SRGB
        /// SwiftUI's radius: about one Gaussian sigma, or half a CSS blur.
        public let radius: Double
        /// How far the shade moves right.
        public let x: Double
        /// How far the shade moves down.
        public let y: Double
    }

    /// A color on the line from `litPoint` (0) to `shadedPoint` (1).
    public struct Stop: Hashable, Sendable {
        /// The color at this place.
        public let color: SRGB
        /// The place, from 0 to 1.
        public let location: Double
    }

    /// A place in the surface's frame, from (0, 0) at the top left to (1, 1) at the bottom right.
    public struct Point: Hashable, Sendable {
        /// The share of the width.
        public let x: Double
        /// The share of the height.
        public let y: Double
    }

    /// The dark shade outside a raised surface.
    public let shadow: Shade
    /// The light shade outside a raised surface.
    public let highlight: Shade
    /// The dark shade inside a sunken surface.
    public let innerShadow: Shade
    /// The light shade inside a sunken surface.
    public let innerHighlight: Shade
    /// The colors of the face.
    public let face: [Stop]
    /// The colors of the rim, or none.
    public let rim: [Stop]
    /// The width of the rim in points.
    public let rimWidth: Double
    /// Where the gradients start, on the side that faces the light.
    public let litPoint: Point
    /// Where the gradients end.
    public let shadedPoint: Point

    /// Works out a surface.
    ///
    /// - Parameters:
    ///   - depth: 1 for raised, 0 for flush and -1 for sunken. Values between them animate a press.
    ///   - curvature: A ``Face/curvature``, or a value between two. A pillow goes on to 2 or -2.
    ///   - width: The width in points.
    ///   - height: The height in points. Shades grow with the shorter side.
    ///   - isEmbossed: Whether the outer shades are those of a thin ridge along the outline. It is at its
    ///     full height at depth 0, and gone at -1.
    ///   - style: The light and the rim. Its `face` is not read.
    ///   - palette: The colors of the backdrop, which the outer shades follow.
    ///   - fill: The colors of the surface itself, which the face and inner shades follow, if they differ.
    public init(
        depth: Double, curvature: Double = 0, width: Double, height: Double, isEmbossed: Bool = false,
        style: SurfaceStyle = .init(), palette: Palette, fill: Palette? = nil
    ) {
        let own = fill ?? palette
        let depth = Self.limit(depth, to: -2...2, otherwise: 0)
        let curvature = Self.limit(curvature, to: -2...2, otherwise: 0)
        let width = Self.limit(width, to: 1...1e6, otherwise: 1)
        let height = Self.limit(height, to: 1...1e6, otherwise: 1)
        let away = Self.direction(awayFrom: style.lightAngle)

        func shade(_ color: HexColor, _ scale: ShadeScale, sign: Double, rise: Double) -> Shade {
            let reach = max(rise, 0) * Self.limit(style.depth, to: 0...3, otherwise: 1)
            let strength = Self.limit(style.intensity, to: 0...1, otherwise: 1) * min(reach * 2, 1)
            let offset = scale.offset(side: min(width, height)) * reach * sign
            return Shade(
                color: color.srgb.opacity(strength), radius: scale.radius(side: min(width, height)) * reach,
                x: away.x * offset, y: away.y * offset)
        }
        let rise = isEmbossed ? 1 + min(depth, 0) : depth
        shadow = shade(palette.shadow, isEmbossed ? .ridge : .outer, sign: 1, rise: rise)
        highlight = shade(palette.highlight, isEmbossed ? .ridge : .outer, sign: -1, rise: rise)
        innerShadow = shade(own.shadow, .inner, sign: 1, rise: -depth)
        innerHighlight = shade(own.highlight, .inner, sign: -1, rise: -depth)

        face = Self.face(own, depth: depth, curvature: curvature)
        let edge = own.edge.srgb.mixed(with: own.secondaryText.srgb, by: max(abs(curvature) - 1, 0))
        (rim, rimWidth) = Self.rim(
            style.rim, edge: edge, palette: own, depth: isEmbossed ? 1 + 2 * depth : depth)
        (litPoint, shadedPoint) = Self.axis(away: away, width: width, height: height)
    }

    /// How far the shades of the largest raised surface can be seen past its outline, in points.
    public static func reach(in style: SurfaceStyle) -> Double {
        let away = direction(awayFrom: style.lightAngle)
        let offset = ShadeScale.outer.offset(side: .infinity) * max(abs(away.x), abs(away.y))
        let depth = limit(style.depth, to: 0...3, otherwise: 1)
        return ((offset + 2.5 * ShadeScale.outer.radius(side: .infinity)) * depth - 1e-9).rounded(.up)
    }

    // Scaled so that the default angle moves a shade by its offset on each axis.
    private static func direction(awayFrom lightAngle: Double) -> Point {
        let angle = (lightAngle.isFinite ? lightAngle : 315) * .pi / 180
        return Point(x: -sin(angle) * 2.0.squareRoot(), y: cos(angle) * 2.0.squareRoot())
    }

    private static func face(_ palette: Palette, depth: Double, curvature: Double) -> [Stop] {
        let base = palette.surface.srgb.mixed(with: palette.well.srgb, by: min(max(-depth, 0), 1))
        func end(_ ground: HexColor, toward shade: HexColor) -> SRGB {
            guard abs(curvature) > 1 else { return base.mixed(with: ground.srgb, by: abs(curvature)) }
            // A pillow goes on toward the shade, as far as its label and its rim stay readable.
            let deepest = [0.9, 0.7, 0.5, 0.3, 0.15].lazy.map {
                ground.srgb.mixed(with: shade.srgb, by: $0)
            }
            .first {
                palette.text.srgb.contrast(with: $0) >= 4.7
                    && palette.secondaryText.srgb.contrast(with: $0) >= 3.6
            }
            return ground.srgb.mixed(with: deepest ?? ground.srgb, by: abs(curvature) - 1)
        }
        let light = end(palette.faceLight, toward: palette.highlight)
        let dark = end(palette.faceDark, toward: palette.shadow)
        return [
            Stop(color: curvature >= 0 ? light : dark, location: 0),
            Stop(color: curvature >= 0 ? dark : light, location: 1),
        ]
    }

    private static func rim(_ rim: Rim, edge: SRGB, palette: Palette, depth: Double) -> ([Stop], Double) {
        func even(_ start: SRGB, _ end: SRGB) -> [Stop] {
            [Stop(color: start, location: 0), Stop(color: end, location: 1)]
        }
        if palette.appearance.isHighContrast { return (even(edge, edge), 1.5) }
        switch rim {
        case .none: return ([], 0)
        case .ring: return (even(palette.accentStart.srgb, palette.accentEnd.srgb), 2)
        case .bevel:
            // A dark edge belongs on the side in shade and a light one on the lit side. Sinking swaps them.
            let rise = min(max(depth * 2, -1), 1) * (palette.takesLightText ? -1 : 1)
            let lit = edge.opacity(min(1 - rise, 1))
            let shaded = edge.opacity(min(1 + rise, 1))
            let turn = 0.5 - 0.04 * rise
            return ([Stop(color: lit, location: turn - 0.09), Stop(color: shaded, location: turn + 0.09)], 1)
        }
    }

    // Gradient bands run at right angles to their axis in points. This axis is bent so that the middle band
    // joins two corners whatever the proportions: the whole top of a wide button then counts as lit.
    private static func axis(away: Point, width: Double, height: Double) -> (Point, Point) {
        let slope = Point(x: away.x / width, y: away.y / height)
        let half = (abs(away.x) + abs(away.y)) / 2 / (slope.x * slope.x + slope.y * slope.y)
        let step = Point(x: slope.x * half / width, y: slope.y * half / height)
        return (Point(x: 0.5 - step.x, y: 0.5 - step.y), Point(x: 0.5 + step.x, y: 0.5 + step.y))
    }

    private static func limit(_ value: Double, to range: ClosedRange<Double>, otherwise: Double) -> Double {
        value.isNaN ? otherwise : value.clamped(to: range)
    }
}
