import SwiftUI

/// Draws one surface from the numbers that ReliefCore works out.
///
/// Its layers are the same at every depth, with the shades that are not in use left clear, so a press
/// changes numbers and never the structure of the view.
struct SurfaceView: View, Animatable {
    var look: SurfaceLook
    let shape: any Shape
    @Environment(\.reliefPalette) private var palette
    @Environment(\.reliefTheme) private var theme
    @Environment(\.layoutDirection) private var direction

    nonisolated var animatableData: AnimatablePair<Double, AnimatablePair<Double, Double>> {
        get { AnimatablePair(look.depth, AnimatablePair(look.curvature, look.cast)) }
        set {
            look.depth = newValue.first
            look.curvature = newValue.second.first
            look.cast = newValue.second.second
        }
    }

    var body: some View {
        let outline = InsetOutline(base: shape, direction: direction)
        // The light does not move with the language, so the layers are always laid out from the left.
        return GeometryReader { proxy in
            layers(
                SurfacePaint(look: look, size: proxy.size, style: theme.style, palette: palette),
                outline: outline)
        }
        .environment(\.layoutDirection, .leftToRight)
    }

    @ViewBuilder
    private func layers(_ paint: SurfacePaint, outline: InsetOutline) -> some View {
        // Each shade has a shape of its own to cast it, so that neither is cast by the other.
        if !look.isEmbossed {
            outline.inset(by: 0.5).fill(paint.backdrop).shade(paint.shadow).allowsHitTesting(false)
            outline.inset(by: 0.5).fill(paint.backdrop).shade(paint.highlight).allowsHitTesting(false)
        }
        outline.fill(paint.face.shadow(paint.innerHighlight.inner).shadow(paint.innerShadow.inner))
        if look.isEmbossed {
            let ridge = outline.inset(by: 1.5)
            ridge.stroke(paint.ridge, lineWidth: 2).shade(paint.shadow)
            ridge.stroke(paint.ridge, lineWidth: 2).shade(paint.highlight)
        }
        outline.inset(by: paint.rimWidth / 2).stroke(paint.rim, lineWidth: paint.rimWidth)
        if look.isFocused {
            outline.inset(by: -4).stroke(Color(hex: palette.accent), lineWidth: 3)
        }
    }
}

extension View {
    fileprivate func shade(_ shade: SurfacePaint.Shade) -> some View {
        shadow(color: shade.color, radius: shade.radius, x: shade.x, y: shade.y)
    }
}
