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
    /// also reaches buttons in toolbars and list rows; give those `.reliefPlain` and `.reliefRow`. Text is
    /// `.reliefText`, also in the system's button styles, so use `.prominent` for `.borderedProminent` and
    /// `.reliefPlain` for `.borderless`. Lists keep their own background.
    ///
    /// - Parameters:
    ///   - theme: The theme. Without one, the view keeps the theme that it inherits.
    ///   - restylesControls: Pass `false` to leave the system's control styles and text colors alone, for an
    ///     app that adopts Relief a piece at a time. Changing it resets the state of the views inside.
    public func reliefStyle(_ theme: ReliefTheme? = nil, restylesControls: Bool = true) -> some View {
        modifier(ControlStyles(isActive: restylesControls))
            .modifier(ScreenSurface())
            .environment(\.keepsSystemColors, !restylesControls)
            .transformEnvironment(\.reliefTheme) { inherited in
                inherited = theme ?? inherited
            }
    }

    /// Fills the container with the theme's surface, under the safe area too, and colors text to match.
    ///
    /// Use it on each screen that a navigation stack, tab view or sheet gives a background of its own. It
    /// also hides the background of a `Form` or `List`.
    public func reliefBackground() -> some View {
        #if os(tvOS)
            modifier(ScreenSurface())
        #else
            scrollContentBackground(.hidden).modifier(ScreenSurface())
        #endif
    }

    /// Sets the text color and the color roles for content on a fill, or with `nil` on the theme's surface.
    func readable(on fill: Palette?) -> some View {
        foregroundStyle(.reliefText, .reliefSecondaryText).environment(\.fillPalette, fill).reliefUngrouped()
    }

    /// Sets the foreground styles, or with `nil` sets none. The view keeps its identity either way.
    ///
    /// Any style that is set, even `.primary`, beats the colors that the system's controls give their labels.
    /// SwiftUI cannot unset one, so the environment from before is put back.
    func foregroundStyles(_ styles: (AnyShapeStyle, AnyShapeStyle)?, over outer: EnvironmentValues)
        -> some View
    {
        let inherited = AnyShapeStyle(HierarchicalShapeStyle.primary)
        return transformEnvironment(\.self) { if styles == nil { $0 = outer } }
            .foregroundStyle(styles?.0 ?? inherited, styles?.1 ?? inherited)
    }
}

private struct ScreenSurface: ViewModifier {
    @Environment(\.self) private var environment

    func body(content: Content) -> some View {
        // On a filled surface the inherited colors are those of the fill, and must go.
        let keepsColors = environment.keepsSystemColors && environment.fillPalette == nil
        let own = (AnyShapeStyle(ReliefColor.reliefText), AnyShapeStyle(ReliefColor.reliefSecondaryText))
        return content.frame(maxWidth: .infinity, maxHeight: .infinity)
            .background { Rectangle().fill(.reliefSurface).ignoresSafeArea() }
            .environment(\.fillPalette, nil).reliefUngrouped()
            .foregroundStyles(keepsColors ? nil : own, over: environment)
    }
}

private struct SystemColorsKey: EnvironmentKey {
    static let defaultValue: Bool = false
}

extension EnvironmentValues {
    fileprivate var keepsSystemColors: Bool {
        get { self[SystemColorsKey.self] }
        set { self[SystemColorsKey.self] = newValue }
    }
}

private struct ControlStyles: ViewModifier {
    let isActive: Bool

    @ViewBuilder
    func body(content: Content) -> some View {
        if isActive {
            content
                .buttonStyle(.raised)
                #if !os(watchOS)
                    // Without this, a Mac's menu keeps its bezel and ignores the button style.
                    .menuStyle(.button)
                #endif
                .toggleStyle(.reliefSwitch)
                .progressViewStyle(.relief)
                #if !os(tvOS)
                    .gaugeStyle(.relief)
                #endif
                #if !os(tvOS) && !os(watchOS)
                    .groupBoxStyle(.relief)
                    .disclosureGroupStyle(.relief)
                #endif
                .tint(ReliefColor.reliefAccentText)
        } else {
            content
        }
    }
}
