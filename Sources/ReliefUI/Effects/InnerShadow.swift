import SwiftUI

extension View {
    /// Draws a shadow inside a shape, over this view.
    ///
    /// ```swift
    /// Circle().fill(.reliefSurface)
    ///     .reliefInnerShadow(in: Circle(), angle: .degrees(135))
    /// ```
    ///
    /// For a well that follows the theme's light and keeps its contrast, use `reliefSurface(.sunken, in:)`.
    ///
    /// - Parameters:
    ///   - shape: The outline, which is offered this view's size.
    ///   - color: The color. Without one, it is the theme's shadow.
    ///   - angle: The way the shadow moves, clockwise from straight up. It shows along the opposite edge.
    ///   - width: The width of the band before it is blurred.
    ///   - blur: The softness of the band.
    public func reliefInnerShadow<S: Shape>(
        in shape: S, color: Color? = nil, angle: Angle = .degrees(135), width: CGFloat = 6, blur: CGFloat = 6
    ) -> some View {
        let radians = angle.radians.isFinite ? angle.radians : 0
        let reach = width.usableRadius * 0.6
        let band = InnerBand(
            shape: shape, color: color ?? Color(ReliefColor.reliefShadow), width: width, blur: blur,
            offset: CGSize(width: reach * CGFloat(sin(radians)), height: -reach * CGFloat(cos(radians))))
        return overlay { band }
    }

    /// Lights a shape from its edge inward, over this view.
    ///
    /// ```swift
    /// panel.reliefInnerGlow(in: .rect(cornerRadius: 20), color: .pink, pulsing: true)
    /// ```
    ///
    /// - Parameters:
    ///   - shape: The outline, which is offered this view's size.
    ///   - color: The color of the light. Without one, it is the theme's accent.
    ///   - width: The width of the band before it is blurred.
    ///   - blur: The softness of the band.
    ///   - layers: How many times it is drawn, up to 6. More are brighter.
    ///   - pulsing: Whether the light breathes. It is still under Reduce Motion.
    public func reliefInnerGlow<S: Shape>(
        in shape: S, color: Color? = nil, width: CGFloat = 6, blur: CGFloat = 6, layers: Int = 3,
        pulsing: Bool = false
    ) -> some View {
        let color = color ?? Color(ReliefColor.reliefAccent)
        return overlay {
            Pulse(isActive: pulsing) { strength in
                ZStack {
                    ForEach(Array(0..<min(max(layers, 0), 6)), id: \.self) { _ in
                        InnerBand(
                            shape: shape, color: color.opacity(strength), width: width, blur: blur,
                            offset: .zero)
                    }
                }
            }
        }
    }
}

/// A line along a shape, moved, blurred and kept inside the shape.
private struct InnerBand: View {
    let shape: any Shape
    let color: Color
    let width: CGFloat
    let blur: CGFloat
    let offset: CGSize
    @Environment(\.layoutDirection) private var direction

    var body: some View {
        let outline = InsetOutline(base: shape, direction: direction)
        return outline.stroke(color, lineWidth: width.usableRadius)
            .offset(offset)
            .blur(radius: blur.usableRadius)
            .clipShape(outline)
            .environment(\.layoutDirection, .leftToRight)
            .allowsHitTesting(false)
    }
}
