import SwiftUI

extension View {
    /// Surrounds this view with light of several colors, which follows the outline of another view.
    ///
    /// ```swift
    /// Button("Play", action: play)
    ///     .reliefMulticolorGlow { Capsule() }
    /// ```
    ///
    /// Only the outline is drawn more than once, so this view keeps one state, one set of taps and one
    /// VoiceOver element. `Text`, `Image` and shapes can be their own outline, and need no closure.
    ///
    /// - Parameters:
    ///   - colors: The colors, clockwise from 3 o'clock. Without any, they are a rainbow.
    ///   - radius: The softness of the light.
    ///   - pulsing: Whether the light breathes. It is still under Reduce Motion.
    ///   - outline: What the light shines through. It is offered this view's size.
    public func reliefMulticolorGlow<Outline: View>(
        _ colors: [Color] = [], radius: CGFloat = 20, pulsing: Bool = false,
        @ViewBuilder outline: () -> Outline
    ) -> some View {
        let glow = MulticolorGlow(
            colors: colors, radius: radius.usableRadius, pulses: pulsing, outline: outline())
        return background { glow }
    }

    /// The glow of a view that has no state, and so can safely be drawn again.
    fileprivate func glowingItself(_ colors: [Color], radius: CGFloat, soft: Bool, pulsing: Bool) -> some View
    {
        blur(radius: soft ? 2 : 0)
            .background { blur(radius: 5).allowsHitTesting(false).accessibilityHidden(true) }
            .reliefMulticolorGlow(colors, radius: radius, pulsing: pulsing) { self }
    }
}

extension Text {
    /// Surrounds the letters with light of several colors. With `soft`, the letters themselves blur a little.
    @MainActor
    public func reliefMulticolorGlow(
        _ colors: [Color] = [], radius: CGFloat = 20, soft: Bool = false, pulsing: Bool = false
    ) -> some View {
        glowingItself(colors, radius: radius, soft: soft, pulsing: pulsing)
    }
}

extension Image {
    /// Surrounds the image with light of several colors. With `soft`, the image itself blurs a little.
    @MainActor
    public func reliefMulticolorGlow(
        _ colors: [Color] = [], radius: CGFloat = 20, soft: Bool = false, pulsing: Bool = false
    ) -> some View {
        glowingItself(colors, radius: radius, soft: soft, pulsing: pulsing)
    }
}

extension Shape {
    /// Surrounds the shape with light of several colors. With `soft`, the shape itself blurs a little.
    @MainActor
    public func reliefMulticolorGlow(
        _ colors: [Color] = [], radius: CGFloat = 20, soft: Bool = false, pulsing: Bool = false
    ) -> some View {
        glowingItself(colors, radius: radius, soft: soft, pulsing: pulsing)
    }
}

private struct MulticolorGlow<Outline: View>: View {
    let colors: [Color]
    let radius: CGFloat
    let pulses: Bool
    let outline: Outline

    var body: some View {
        GeometryReader { proxy in
            Pulse(isActive: pulses) { strength in
                ZStack {
                    light(size: proxy.size)
                    light(size: proxy.size)
                }
                .opacity(strength)
            }
        }
        .allowsHitTesting(false)
        .accessibilityHidden(true)
    }

    // The gradient runs three radii past the view, which is as far as the blurred outline can be seen.
    private func light(size: CGSize) -> some View {
        let wheel =
            colors.isEmpty ? [Color.red, Color.yellow, Color.green, Color.blue, Color.purple] : colors
        return Rectangle()
            .fill(AngularGradient(colors: wheel + wheel.prefix(1), center: .center))
            .mask { outline.frame(width: size.width, height: size.height).blur(radius: radius) }
            .padding(-3 * radius)
    }
}
