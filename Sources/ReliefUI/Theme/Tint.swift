import SwiftUI

extension View {
    /// Sets the accent of a control, or of everything inside a view.
    ///
    /// ```swift
    /// Toggle("Eco", isOn: $isEco).reliefTint(.green)
    /// ```
    ///
    /// The fill is the color itself, with a label and an edge solved to suit it. SwiftUI's own `tint` is set to
    /// the readable tone of it, `.reliefAccentText`. With `nil` the view keeps the accent that it inherits.
    public func reliefTint(_ color: Color?) -> some View {
        tint(ReliefColor.reliefAccentText).modifier(Tinting(color: color))
    }
}

private struct Tinting: ViewModifier {
    let color: Color?

    @Environment(\.self) private var environment

    func body(content: Content) -> some View {
        var (theme, fill) = (environment.reliefTheme, environment.fillPalette)
        if let color {
            let (light, dark) = (resolve(color, in: .light), resolve(color, in: .dark))
            theme = ReliefTheme(theme.solution.tinted(light, dark: dark))
            fill = fill.map { Theme.palette($0, tinted: $0.appearance.isDark ? dark : light) }
        }
        return content.environment(\.reliefTheme, theme).environment(\.fillPalette, fill)
    }

    private func resolve(_ color: Color, in scheme: ColorScheme) -> HexColor {
        var environment = environment
        environment.colorScheme = scheme
        return color.opaque(
            in: environment, over: environment.reliefTheme.palette(for: environment.appearance).surface)
    }
}
