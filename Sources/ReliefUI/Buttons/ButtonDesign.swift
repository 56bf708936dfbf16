import SwiftUI

/// A button's look as data. Every kind is the one surface with other numbers.
struct ButtonDesign: Sendable {
    enum Kind: Equatable {
        case raised(ReliefButtonStyle.Press)
        case prominent, dark, pillow, colorful, embossed, floating
    }

    /// How a button looks at one moment.
    struct Pose {
        var look: SurfaceLook
        var label: ReliefColor
        var scale: CGFloat = 1
    }

    let kind: Kind
    let shape: (any Shape)?
    var isFullWidth: Bool = false

    var animation: Animation {
        kind == .floating ? .spring(response: 0.5, dampingFraction: 0.5) : .easeOut(duration: 0.12)
    }

    /// The button at rest, or while it is pressed or latched.
    func pose(isDown: Bool, isDestructive: Bool, theme: ReliefTheme, palette: Palette) -> Pose {
        let colored: SurfaceLook.Fill = isDestructive ? .destructive : .accent
        let onColored: ReliefColor = isDestructive ? .reliefOnDestructive : .reliefOnAccent
        var pose = Pose(
            look: SurfaceLook(depth: 1, curvature: theme.style.face.curvature),
            label: isDestructive ? .reliefDestructiveText : isDown ? .reliefAccentText : .reliefText)
        switch kind {
        case .raised(let press):
            if isDown { Self.press(&pose, as: press) }
        case .prominent:
            pose.look = SurfaceLook(depth: isDown ? -1 : 1, curvature: isDown ? -1 : 1, fill: colored)
            pose.label = onColored
        case .dark:
            let dark = palette.takesLightText ? palette.shadow : theme.palette(for: .dark).surface
            pose.look = SurfaceLook(depth: 1.2, cast: isDown ? -0.5 : 1, fill: .own(palette.on(dark)))
        case .pillow:
            pose.look = SurfaceLook(depth: isDown ? 0 : 1, curvature: isDown ? -2 : 2)
            if isDown { pose.look.rim = .ring(width: 1.5) }
            if !isDestructive { pose.label = .reliefText }
        case .colorful:
            pose.look = SurfaceLook(
                depth: isDown ? 0 : 1, curvature: isDown ? -2 : 2, fill: isDown ? colored : .ground)
            pose.look.rim = isDestructive ? .alert : .ring(width: 4)
            if isDown { pose.label = onColored }
        case .embossed:
            pose.look = SurfaceLook(depth: isDown ? -1 : 0, isEmbossed: true)
        case .floating:
            pose.look = Self.floating(
                isDown: isDown, tint: isDestructive ? palette.destructive : palette.accent, palette: palette)
            // Between the base and the deep shadow, the edge color has no ground to stand against.
            if theme.style.rim == .bevel { pose.look.rimColor = palette.secondaryText.srgb }
            pose.scale = isDown ? 0.95 : 1
        }
        // A deep face goes past the grounds, where only the main text color is sure to be readable.
        if pose.label != ReliefColor.reliefText { pose.look.curvature = min(max(pose.look.curvature, -1), 1) }
        return pose
    }

    private static func press(_ pose: inout Pose, as press: ReliefButtonStyle.Press) {
        switch press {
        case .sunken: pose.look = SurfaceLook(depth: -1)
        case .flat: pose.look = SurfaceLook(depth: 0)
        case .flipped: (pose.look.cast, pose.look.curvature) = (-1, -pose.look.curvature)
        case .shrunken: (pose.look.depth, pose.scale) = (0.6, 0.97)
        }
    }

    // At rest a colored base shows under a gray shadow. Pressed, the two trade places.
    private static func floating(isDown: Bool, tint: HexColor, palette: Palette) -> SurfaceLook {
        let face = isDown ? palette.surface.srgb : palette.highlight.srgb.mixed(with: tint.srgb, by: 0.2)
        var look = SurfaceLook(
            depth: 1.7, curvature: isDown ? 1 : 1.6, fill: .own(palette.on(HexColor(face))))
        look.shadowColor = isDown ? tint.srgb.opacity(0.4) : nil
        look.baseColor = isDown ? palette.shadow.srgb : tint.srgb.opacity(0.55)
        return look
    }
}
