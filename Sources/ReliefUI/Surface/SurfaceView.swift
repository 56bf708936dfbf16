import SwiftUI

/// Draws one surface from the numbers that ReliefCore works out.
///
/// Its layers are the same at every depth, with the shades that are not in use left clear, so a press
/// changes numbers and never the structure of the view.
struct SurfaceView: View, Animatable {
    var look: SurfaceLook
    let shape: any Shape
    @Environment(\.reliefPalette) private var palette: Palette
    @Environment(\.reliefTheme) private var theme: ReliefTheme
    @Environment(\.layoutDirection) private var direction: LayoutDirection

    nonisolated var animatableData: AnimatablePair<Double, AnimatablePair<Double, Double>> {
        get { AnimatablePair(look.depth, AnimatablePair(look.curvature, look.cast)) }
        set {
            look.depth = newValue.first
            look.curvature = newValue.second.first
            look.cast = newValue.second.second
        }
    }

    var body: some View {
        let outline: InsetOutline = InsetOutline(base: shape, direction: direction)
        // The light does not move with the language, so the layers are always laid out from the left.
        return GeometryReader { (proxy: GeometryProxy) in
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
            let ridge: InsetOutline = outline.inset(by: 1.5)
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

/// Any shape, inset and already mirrored for the layout direction.
struct InsetOutline: Shape {
    let base: any Shape
    let direction: LayoutDirection
    var amount: CGFloat = 0

    func inset(by amount: CGFloat) -> InsetOutline {
        InsetOutline(base: base, direction: direction, amount: self.amount + amount)
    }

    nonisolated func path(in rect: CGRect) -> Path {
        guard rect.width > 2 * amount, rect.height > 2 * amount else { return Path() }
        let path: Path = unmirroredPath(in: rect)
        guard base.layoutDirectionBehavior == LayoutDirectionBehavior.mirrors(in: direction) else {
            return path
        }
        return path.applying(CGAffineTransform(a: -1, b: 0, c: 0, d: 1, tx: rect.minX + rect.maxX, ty: 0))
    }

    nonisolated private func unmirroredPath(in rect: CGRect) -> Path {
        guard amount != 0 else { return base.path(in: rect) }
        guard let insettable: any InsettableShape = base as? any InsettableShape else {
            return base.path(in: rect.insetBy(dx: amount, dy: amount))
        }
        return Self.path(of: insettable, insetBy: amount, in: rect)
    }

    nonisolated private static func path<S: InsettableShape>(
        of shape: S, insetBy amount: CGFloat, in rect: CGRect
    ) -> Path {
        shape.inset(by: amount).path(in: rect)
    }
}
