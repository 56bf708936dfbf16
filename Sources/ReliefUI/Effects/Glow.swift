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
    ///   - soft: Whether a tight halo also melts the view's edge into the light.
    ///   - pulsing: Whether the light breathes. It is still under Reduce Motion.
    public func reliefGlow(
        _ color: Color? = nil, radius: CGFloat = 20, soft: Bool = false, pulsing: Bool = false
    ) -> some View {
        let color = color ?? Color(ReliefColor.reliefAccent)
        let radius = radius.usableRadius
        return Pulse(isActive: pulsing) { strength in
            let light = color.opacity(strength)
            let reach = radius * CGFloat(1 + strength) / 6
            compositingGroup()
                .shadow(color: soft ? light : Color.clear, radius: radius / 6)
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
    ///   - layers: The number of layers, up to 6.
    public func reliefShadow(_ color: Color, radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0, layers: Int = 3)
        -> some View
    {
        // Layers that are not wanted are clear, so the view keeps its identity when their number changes.
        func layer(_ number: Int) -> Color { number <= layers ? color : Color.clear }
        let radius = radius.usableRadius
        return compositingGroup()
            .shadow(color: layer(1), radius: radius, x: x, y: y)
            .shadow(color: layer(2), radius: radius, x: x, y: y)
            .shadow(color: layer(3), radius: radius, x: x, y: y)
            .shadow(color: layer(4), radius: radius, x: x, y: y)
            .shadow(color: layer(5), radius: radius, x: x, y: y)
            .shadow(color: layer(6), radius: radius, x: x, y: y)
    }
}
