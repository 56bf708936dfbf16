import SwiftUI

extension View {
    /// Surrounds this view with light.
    ///
    /// ```swift
    /// Image(systemName: "bolt.fill")
    ///     .reliefGlow(.blue, radius: 36, pulsing: true)
    /// ```
    ///
    /// The glow is three shadows of a third of the radius each. It takes no room and no touches, and the view
    /// is drawn only once, so its state is its own.
    ///
    /// - Parameters:
    ///   - color: The color of the light. Without one, it is the theme's accent.
    ///   - radius: About how far the light reaches.
    ///   - soft: Whether a tight halo also melts the view's edge into the light. Changing it resets the view's state.
    ///   - pulsing: Whether the light breathes. It is still under Reduce Motion.
    public func reliefGlow(
        _ color: Color? = nil, radius: CGFloat = 20, soft: Bool = false, pulsing: Bool = false
    ) -> some View {
        let color = color ?? Color(ReliefColor.reliefAccent)
        let radius = radius.usableRadius
        return Pulse(isActive: pulsing) { strength in
            let light = color.opacity(strength)
            let reach = radius * CGFloat(1 + strength) / 6
            compositingGroup().modifier(OptionalShadow(isCast: soft, color: light, radius: radius / 6))
                .reliefShadow(light, radius: reach)
        }
    }

    /// Casts the same shadow several times, each deepening the last.
    ///
    /// ```swift
    /// card.reliefShadow(.black.opacity(0.3), radius: 6, y: 2, layers: 4)
    /// ```
    ///
    /// - Parameters:
    ///   - color: The color of each layer.
    ///   - radius: The softness of each layer.
    ///   - x: How far each layer moves right.
    ///   - y: How far each layer moves down.
    ///   - layers: The number of layers, up to 6. Changing it resets the view's state.
    public func reliefShadow(_ color: Color, radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0, layers: Int = 3)
        -> some View
    {
        let radius = radius.usableRadius
        let layer = { (number: Int) in
            OptionalShadow(isCast: number <= layers, color: color, radius: radius, x: x, y: y)
        }
        return compositingGroup().modifier(layer(1)).modifier(layer(2)).modifier(layer(3)).modifier(layer(4))
            .modifier(layer(5)).modifier(layer(6))
    }
}

/// A shadow that may be left out. A clear one would stay in the display list, and cost as any other does.
private struct OptionalShadow: ViewModifier {
    let isCast: Bool
    let color: Color
    let radius: CGFloat
    var x: CGFloat = 0
    var y: CGFloat = 0

    @ViewBuilder
    func body(content: Content) -> some View {
        if isCast { content.shadow(color: color, radius: radius, x: x, y: y) } else { content }
    }
}
