import SwiftUI

/// The pale knob of a switch, slider or dial.
struct Thumb: View {
    let state: ControlState
    var rim: SurfaceLook.Outline = .themed
    @Environment(\.reliefPalette) private var palette

    var body: some View {
        let pale =
            palette.takesLightText
            ? palette.text.srgb : palette.surface.srgb.mixed(with: SRGB(lightness: 100), by: 0.7)
        var look = SurfaceLook(depth: state.isPressed ? 0.5 : 1, curvature: state.isPressed ? -1 : 1)
        look.fill = .own(palette.on(HexColor(pale)))
        look.rim = rim
        look.hasHighlight = false
        look.shadowColor = palette.takesLightText ? nil : palette.text.srgb.opacity(0.3)
        return SurfaceView(look: look.adjusted(for: state), shape: Capsule(style: .circular))
    }
}
