import SwiftUI

extension View {
    /// Draws a raised, sunken or embossed shape behind this view.
    ///
    /// ```swift
    /// Text("21°")
    ///     .padding()
    ///     .reliefSurface(.raised, in: Capsule())
    /// ```
    ///
    /// Only the shape casts shadows, and they grow with its size. They draw outside the view's bounds, so
    /// inside a container that clips, add `reliefShadowPadding`. A change of elevation or face can be
    /// animated, and the view keeps its identity. Its edge is soft; for a control, pass a `ReliefLook`.
    ///
    /// - Parameters:
    ///   - elevation: Where the surface lies.
    ///   - shape: Its outline.
    ///   - face: Its curve. Without one, a raised surface has the theme's and any other is flat.
    ///   - fill: A color of its own. Text and Relief's controls inside it take colors that are readable there.
    public func reliefSurface<S: Shape>(
        _ elevation: Elevation = .raised, in shape: S, face: Face? = nil, fill: Color? = nil
    ) -> some View {
        let form = ReliefForm(depth: elevation.depth, curvature: face?.curvature)
        let finish = ReliefFinish(edge: .plain, shades: elevation == .embossed ? .ridge : .standard)
        return modifier(
            SurfaceModifier(look: ReliefLook(form, finish), state: .init(), shape: shape, color: fill))
    }

    /// Draws a part of a control behind this view. Every one of Relief's own controls is drawn this way.
    ///
    /// ```swift
    /// Text("Chip").padding().reliefSurface(.key.filled(.accent), state: state, in: Capsule())
    /// ```
    ///
    /// On a colored fill, text and the color roles inside the view are solved for that fill. A change of
    /// look or state can be animated, and the view keeps its identity.
    ///
    /// - Parameters:
    ///   - look: The form and finish in each state, such as `.key`, `.well`, `.track`, `.thumb` or `.panel`.
    ///   - state: The control's state, as `ReliefPressable` gives it.
    ///   - shape: Its outline.
    public func reliefSurface(_ look: ReliefLook, state: ReliefControlState = .init(), in shape: any Shape)
        -> some View
    {
        modifier(SurfaceModifier(look: look, state: state, shape: shape))
    }

    /// Adds the room that the shadows of a card or anything smaller need, for use inside a scroll view.
    public func reliefShadowPadding(_ edges: Edge.Set = .all) -> some View {
        modifier(ShadowPadding(edges: edges))
    }
}

struct SurfaceModifier: ViewModifier {
    let look: ReliefLook
    let state: ReliefControlState
    let shape: any Shape
    /// A color to fill it with, in place of the look's fill.
    var color: Color?

    @Environment(\.self) private var environment

    func body(content: Content) -> some View {
        let backdrop = environment.reliefPalette
        let filled = color.map { look.filled(.color($0.opaque(in: environment, over: backdrop.surface))) }
        var (form, finish) = (filled ?? look).resolved(for: state)
        form.curvature = form.curvature(in: environment.reliefTheme.style)
        let own = finish.fill.contentPalette(on: backdrop)
        let label = finish.fill.brandFill(in: backdrop).map { AnyShapeStyle(Color(hex: $0.label)) }
        let styles = (label ?? AnyShapeStyle(state.textColor), AnyShapeStyle(ReliefColor.reliefSecondaryText))
        return content.environment(\.fillPalette, own ?? environment.fillPalette).reliefUngrouped()
            .foregroundStyles(own == nil && state.isEnabled ? nil : styles, over: environment)
            .background { SurfaceView(form: form, finish: finish, shape: shape) }
    }
}

private struct ShadowPadding: ViewModifier {
    let edges: Edge.Set
    @Environment(\.reliefTheme) private var theme

    func body(content: Content) -> some View {
        content.padding(edges, CGFloat(Surface.reach(in: theme.style)))
    }
}
