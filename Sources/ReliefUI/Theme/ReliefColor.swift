import SwiftUI

/// One role of the palette, as a style that follows the theme and the appearance.
///
/// ```swift
/// Text("Living room").foregroundStyle(.reliefText)
/// ```
///
/// Where a `Color` is needed, write `Color(ReliefColor.reliefAccent)`.
public struct ReliefColor: ShapeStyle, Hashable {
    /// The role.
    public let role: Palette.Role

    /// Creates the style for a role.
    public init(_ role: Palette.Role) {
        self.role = role
    }

    /// The role's color in an environment.
    public func resolve(in environment: EnvironmentValues) -> Color.Resolved {
        Color.Resolved(hex: environment.reliefPalette[role])
    }
}

extension ShapeStyle where Self == ReliefColor {
    /// The background of a screen.
    public static var reliefSurface: ReliefColor { ReliefColor(.surface) }
    /// The lit end of a curved face.
    public static var reliefFaceLight: ReliefColor { ReliefColor(.faceLight) }
    /// The shaded end of a curved face.
    public static var reliefFaceDark: ReliefColor { ReliefColor(.faceDark) }
    /// The floor of a sunken surface.
    public static var reliefWell: ReliefColor { ReliefColor(.well) }
    /// The light shade.
    public static var reliefHighlight: ReliefColor { ReliefColor(.highlight) }
    /// The dark shade.
    public static var reliefShadow: ReliefColor { ReliefColor(.shadow) }
    /// A line: 3:1 on every ground.
    public static var reliefEdge: ReliefColor { ReliefColor(.edge) }
    /// Main text: 4.5:1 or more on every ground.
    public static var reliefText: ReliefColor { ReliefColor(.text) }
    /// Quieter text: 4.5:1 on every ground.
    public static var reliefSecondaryText: ReliefColor { ReliefColor(.secondaryText) }
    /// The accent for a shape with no edge: 3:1 on every ground. For text, use `reliefAccentText`.
    public static var reliefAccent: ReliefColor { ReliefColor(.accent) }
    /// The lit end of the accent gradient.
    public static var reliefAccentStart: ReliefColor { ReliefColor(.accentStart) }
    /// The shaded end of the accent gradient.
    public static var reliefAccentEnd: ReliefColor { ReliefColor(.accentEnd) }
    /// Text in the accent's hue: 4.5:1 on every ground.
    public static var reliefAccentText: ReliefColor { ReliefColor(.accentText) }
    /// A label on the accent or its gradient.
    public static var reliefOnAccent: ReliefColor { ReliefColor(.onAccent) }
    /// Fills and marks of a destructive action: 3:1 on every ground.
    public static var reliefDestructive: ReliefColor { ReliefColor(.destructive) }
    /// Text for an error or a destructive action: 4.5:1 on every ground.
    public static var reliefDestructiveText: ReliefColor { ReliefColor(.destructiveText) }
    /// A label on the destructive fill.
    public static var reliefOnDestructive: ReliefColor { ReliefColor(.onDestructive) }
}
