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
    /// animated, and the view keeps its identity.
    ///
    /// - Parameters:
    ///   - elevation: Where the surface lies.
    ///   - shape: Its outline.
    ///   - face: Its curve. Without one, a raised surface has the theme's and any other is flat.
    ///   - fill: A color of its own. Text and Relief's controls inside it take colors that are readable there.
    public func reliefSurface<S: Shape>(
        _ elevation: Elevation = .raised, in shape: S, face: Face? = nil, fill: Color? = nil
    ) -> some View {
        modifier(SurfaceModifier(elevation: elevation, shape: shape, face: face, fill: fill, isControl: true))
    }

    /// Adds the room that the shadows of a card or anything smaller need, for use inside a scroll view.
    public func reliefShadowPadding(_ edges: Edge.Set = .all) -> some View {
        modifier(ShadowPadding(edges: edges))
    }

    /// Draws a surface behind this view. Every part of Relief is drawn this way.
    func surface(_ look: SurfaceLook, in shape: any Shape) -> some View {
        background { SurfaceView(look: look, shape: shape) }
    }
}

struct SurfaceModifier: ViewModifier {
    let elevation: Elevation
    let shape: any Shape
    let face: Face?
    let fill: Color?
    let isControl: Bool
    @Environment(\.self) private var environment

    func body(content: Content) -> some View {
        let backdrop = environment.reliefPalette
        let own = fill.map { backdrop.on($0.opaque(in: environment, over: backdrop.surface)) }
        // The hierarchical styles leave the inherited ones as they are.
        let primary =
            own == nil ? AnyShapeStyle(HierarchicalShapeStyle.primary) : AnyShapeStyle(ReliefColor.reliefText)
        let secondary =
            own == nil
            ? AnyShapeStyle(HierarchicalShapeStyle.secondary) : AnyShapeStyle(ReliefColor.reliefSecondaryText)
        return
            content
            .foregroundStyle(primary, secondary)
            .environment(\.fillPalette, own ?? environment.fillPalette)
            .surface(look(fill: own), in: shape)
    }

    private func look(fill: Palette?) -> SurfaceLook {
        var look = SurfaceLook(depth: elevation == .raised ? 1 : elevation == .sunken ? -1 : 0)
        look.isEmbossed = elevation == .embossed
        look.curvature =
            (face ?? (elevation == .raised ? environment.reliefTheme.style.face : Face.flat)).curvature
        look.fill = fill.map(SurfaceLook.Fill.own) ?? .ground
        look.rim = isControl ? .themed : .decorative
        return look
    }
}

private struct ShadowPadding: ViewModifier {
    let edges: Edge.Set
    @Environment(\.reliefTheme) private var theme

    func body(content: Content) -> some View {
        content.padding(edges, CGFloat(Surface.reach(in: theme.style)))
    }
}
