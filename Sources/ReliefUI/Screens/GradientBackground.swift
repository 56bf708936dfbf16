import SwiftUI

extension View {
    /// Fills the container with the theme's accent gradient, from the top down and under the safe area.
    ///
    /// ```swift
    /// content.reliefGradientBackground(until: 0.9)
    /// ```
    ///
    /// Text and Relief's controls on it take colors that are readable all along the gradient.
    ///
    /// - Parameter stop: The share of the height at which a hard line turns the gradient into the surface,
    ///   so that a `ReliefSheet` seems to run on under the home indicator. Keep other content above it.
    public func reliefGradientBackground(until stop: CGFloat = 1) -> some View {
        modifier(GradientBackground(colors: nil, stop: stop.usableFraction))
    }

    /// Fills the container with a diagonal gradient, under the safe area too.
    ///
    /// ```swift
    /// content.reliefGradientBackground([.orange, .pink, .purple])
    /// ```
    ///
    /// Text and Relief's controls on it take colors that are readable all along the gradient. Where no color
    /// would be, the gradient's own colors keep their hue and move lighter or darker until one is. In dark
    /// mode they always move darker.
    public func reliefGradientBackground(_ colors: [Color]) -> some View {
        modifier(GradientBackground(colors: colors.isEmpty ? nil : colors, stop: 1))
    }
}

private struct GradientBackground: ViewModifier {
    let colors: [Color]?
    let stop: CGFloat
    @Environment(\.self) private var environment

    func body(content: Content) -> some View {
        let palette = environment.reliefTheme.palette(for: environment.appearance)
        let wanted = colors?.map { $0.opaque(in: environment, over: palette.surface) } ?? palette.headerColors
        let ramp = ReadableGradient(wanted, appearance: palette.appearance)
        return
            content
            .readable(on: palette.on(ramp.worstGround))
            .frame(maxWidth: .infinity, maxHeight: .infinity)
            .background { Rectangle().fill(gradient(ramp.colors, floor: palette.surface)).ignoresSafeArea() }
    }

    private func gradient(_ ramp: [HexColor], floor: HexColor) -> LinearGradient {
        let gaps = CGFloat(max(ramp.count - 1, 1))
        var stops = ramp.indices.map { index in
            let share = CGFloat(index) / gaps
            return Gradient.Stop(color: Color(hex: ramp[index]), location: stop * share)
        }
        if stop < 1 { stops.append(Gradient.Stop(color: Color(hex: floor), location: stop)) }
        let isDiagonal = colors != nil
        return LinearGradient(
            stops: stops, startPoint: isDiagonal ? .topLeading : .top,
            endPoint: isDiagonal ? .bottomTrailing : .bottom)
    }
}
