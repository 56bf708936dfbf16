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
    ///   - curvature: A ``Face/curvature``, or a value between two.
    ///   - width: The width in points.
    ///   - height: The height in points. Shades grow with the shorter side.
    ///   - style: The light and the rim. Its `face` is not read.
    ///   - palette: The colors of the backdrop, which the outer shades follow.
    ///   - fill: The colors of the surface itself, which the face and inner shades follow, if they differ.
    public init(
        depth: Double, curvature: Double = 0, width: Double, height: Double,
        style: SurfaceStyle = SurfaceStyle(), palette: Palette, fill: Palette? = nil
    ) {
        let own: Palette = fill ?? palette
        let depth: Double = Self.limit(depth, to: -2...2, otherwise: 0)
        let width: Double = Self.limit(width, to: 1...1e6, otherwise: 1)
        let height: Double = Self.limit(height, to: 1...1e6, otherwise: 1)
        let side: Double = min(width, height)
        let reach: Double = abs(depth) * Self.limit(style.depth, to: 0...3, otherwise: 1)
        let strength: Double = Self.limit(style.intensity, to: 0...1, otherwise: 1) * min(reach * 2, 1)

        // Away from the light, scaled so that the default angle moves a shade by its offset on each axis.
        let angle: Double = (style.lightAngle.isFinite ? style.lightAngle : 315) * .pi / 180
        let away: Point = Point(x: -sin(angle) * 2.0.squareRoot(), y: cos(angle) * 2.0.squareRoot())

        func shade(_ color: HexColor, _ scale: ShadeScale, sign: Double, isOn: Bool) -> Shade {
            let offset: Double = scale.offset(side: side) * reach * sign
            return Shade(
                color: color.srgb.opacity(isOn ? strength : 0), radius: scale.radius(side: side) * reach,
                x: away.x * offset, y: away.y * offset)
        }
        shadow = shade(palette.shadow, .outer, sign: 1, isOn: depth > 0)
        highlight = shade(palette.highlight, .outer, sign: -1, isOn: depth > 0)
        innerShadow = shade(own.shadow, .inner, sign: 1, isOn: depth < 0)
        innerHighlight = shade(own.highlight, .inner, sign: -1, isOn: depth < 0)

        face = Self.face(own, depth: depth, curvature: Self.limit(curvature, to: -1...1, otherwise: 0))
        (rim, rimWidth) = Self.rim(style.rim, palette: palette, depth: depth)
        (litPoint, shadedPoint) = Self.axis(away: away, width: width, height: height)
    }

    private static func face(_ palette: Palette, depth: Double, curvature: Double) -> [Stop] {
        let base: SRGB = palette.surface.srgb.mixed(with: palette.well.srgb, by: min(max(-depth, 0), 1))
        let ends: [HexColor] =
            curvature >= 0 ? [palette.faceLight, palette.faceDark] : [palette.faceDark, palette.faceLight]
        return ends.enumerated().map { index, end in
            Stop(color: base.mixed(with: end.srgb, by: abs(curvature)), location: Double(index))
        }
    }

    private static func rim(_ rim: Rim, palette: Palette, depth: Double) -> ([Stop], Double) {
        func even(_ start: HexColor, _ end: HexColor) -> [Stop] {
            [Stop(color: start.srgb, location: 0), Stop(color: end.srgb, location: 1)]
        }
        if palette.appearance.isHighContrast { return (even(palette.edge, palette.edge), 1.5) }
        switch rim {
        case .none: return ([], 0)
        case .ring: return (even(palette.accentStart, palette.accentEnd), 2)
        case .bevel:
            // A dark edge belongs on the side in shade and a light one on the lit side. Sinking swaps them.
            let rise: Double = min(max(depth, -1), 1) * (palette.takesLightText ? -1 : 1)
            let lit: SRGB = palette.edge.srgb.opacity(min(1 - rise, 1))
            let shaded: SRGB = palette.edge.srgb.opacity(min(1 + rise, 1))
            let turn: Double = 0.5 - 0.1 * rise
            return ([Stop(color: lit, location: turn - 0.12), Stop(color: shaded, location: turn + 0.12)], 1)
        }
    }

    // Gradient bands run at right angles to their axis in points. This axis is bent so that the middle band
    // joins two corners whatever the proportions: the whole top of a wide button then counts as lit.
    private static func axis(away: Point, width: Double, height: Double) -> (Point, Point) {
        let slope: Point = Point(x: away.x / width, y: away.y / height)
        let half: Double = (abs(away.x) + abs(away.y)) / 2 / (slope.x * slope.x + slope.y * slope.y)
        let step: Point = Point(x: slope.x * half / width, y: slope.y * half / height)
        return (Point(x: 0.5 - step.x, y: 0.5 - step.y), Point(x: 0.5 + step.x, y: 0.5 + step.y))
    }

    private static func limit(_ value: Double, to range: ClosedRange<Double>, otherwise: Double) -> Double {
        value.isNaN ? otherwise : min(max(value, range.lowerBound), range.upperBound)
    }
}
