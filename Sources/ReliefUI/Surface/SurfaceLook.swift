import SwiftUI

/// All the ways in which one surface can differ from another.
struct SurfaceLook: Equatable, Sendable {
    enum Fill: Equatable {
        /// The color of the backdrop.
        case ground
        /// The surface color of another palette.
        case own(Palette)
        /// The accent gradient. A concave face reverses it.
        case accent
        case destructive
        /// What the accent becomes on a disabled control.
        case muted
    }

    enum Outline: Equatable {
        /// The theme's rim.
        case themed
        /// No rim, but for a line under Increase Contrast.
        case decorative
        /// The theme's rim, never fading out altogether, so that the far end of a track stays in sight.
        case track
        /// A firm line all round.
        case solid
        /// A faint line, for a disabled control.
        case muted
        /// The accent gradient all round.
        case ring(width: CGFloat)
        /// The destructive color all round.
        case alert
    }

    /// 1 is raised and -1 sunken. It is a number so that a press can animate.
    var depth: Double
    /// 1 is convex and -1 concave, and a pillow goes to 2 each way.
    var curvature: Double = 0
    /// Multiplies the offsets of the outer shades: at -1 they have traded places.
    var cast: Double = 1
    var isEmbossed: Bool = false
    var fill: Fill = .ground
    var rim: Outline = .themed
    var isFocused: Bool = false
    /// A thumb has none: it lies on a track, where a glare in the color of the backdrop would be a smudge.
    var hasHighlight: Bool = true
    /// The size that shades go by, for a shape that is much thinner than its frame.
    var thickness: CGFloat?
    /// A color for the outer shadow, in place of the palette's.
    var shadowColor: SRGB?
    /// The color of a band inside the shaded edge, which the floating button has.
    var baseColor: SRGB?
    /// A color for the theme's rim, in place of its own. It fades as the rim does.
    var rimColor: SRGB?

    /// The look of a control in a state: flush when disabled, firmer under the pointer, ringed when focused.
    func adjusted(for state: ControlState) -> SurfaceLook {
        var look = self
        look.isFocused = state.isFocused
        if !state.isEnabled {
            look = SurfaceLook(depth: 0, rim: .muted)
        } else if state.isHovered {
            look.depth *= 1.25
            if rim == .themed || rim == .track { look.rim = .solid }
        }
        return look
    }
}

extension Palette {
    /// What the accent becomes on a disabled control.
    var muted: HexColor { HexColor(surface.srgb.mixed(with: edge.srgb, by: 0.55)) }
}
