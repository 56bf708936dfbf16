import SwiftUI

extension View {
    /// Gives an app or a screen Relief's look: the theme, the background and every default control style.
    ///
    /// ```swift
    /// WindowGroup { ContentView().reliefStyle() }
    /// ```
    ///
    /// The view fills its container. Buttons, toggles, progress views, gauges, group boxes and disclosure
    /// groups inside it are restyled, unless they set a style of their own. Like any button style, Relief's
    /// also reaches buttons in toolbars and list rows; give those `.reliefPlain` and `.reliefRow`.
    ///
    /// - Parameters:
    ///   - theme: The theme. Without one, the view keeps the theme that it inherits.
    ///   - restylesControls: Pass `false` to leave the system's control styles alone, for an app that adopts
    ///     Relief a piece at a time. Changing it resets the state of the views inside.
    public func reliefStyle(_ theme: ReliefTheme? = nil, restylesControls: Bool = true) -> some View {
        modifier(ControlStyles(isActive: restylesControls))
            .reliefBackground()
            .transformEnvironment(\.reliefTheme) { inherited in
                inherited = theme ?? inherited
            }
    }

    /// Fills the container with the theme's surface, under the safe area too, and colors text to match.
    ///
    /// Use it on each screen that a navigation stack, tab view or sheet gives a background of its own. It
    /// also hides the background of a `Form` or `List`.
    public func reliefBackground() -> some View {
        scrollContentBackground(.hidden)
            .frame(maxWidth: .infinity, maxHeight: .infinity)
            .background { Rectangle().fill(.reliefSurface).ignoresSafeArea() }
            .readable(on: nil)
    }

    /// Sets the text color and the color roles for content on a fill, or with `nil` on the theme's surface.
    func readable(on fill: Palette?) -> some View {
        foregroundStyle(.reliefText, .reliefSecondaryText).environment(\.fillPalette, fill).outsideGroup()
    }
}

private struct ControlStyles: ViewModifier {
    let isActive: Bool

    @ViewBuilder
    func body(content: Content) -> some View {
        if isActive {
            content
                .buttonStyle(.raised)
                .toggleStyle(.reliefSwitch)
                .progressViewStyle(.relief)
                .gaugeStyle(.relief)
                .groupBoxStyle(.relief)
                .disclosureGroupStyle(.relief)
                .tint(ReliefColor.reliefAccentText)
        } else {
            content
        }
    }
}
