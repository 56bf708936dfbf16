/// The colors of a theme in one appearance, by role.
///
/// ```swift
/// let palette = Theme.standard.palette(for: .dark)
/// palette.text.contrast(with: palette.surface)
/// ```
///
/// Content sits on the four ``grounds``, and each ratio below holds on all of them. ``pairs`` has the figures.
public struct Palette: Hashable, Sendable {
    /// The appearance that the palette was solved for.
    public let appearance: Appearance
    /// The background of a screen, and of everything flat on it.
    public let surface: HexColor
    /// The lit end of a curved face.
    public let faceLight: HexColor
    /// The shaded end of a curved face.
    public let faceDark: HexColor
    /// The floor of a sunken surface.
    public let well: HexColor
    /// The light shade: 3 L* or more above the surface.
    public let highlight: HexColor
    /// The dark shade: 3 L* or more below the surface.
    public let shadow: HexColor
    /// A line: 3:1 on every ground.
    public let edge: HexColor
    /// Main text: 4.5:1 on every ground, and 7:1 wherever black or white could reach it.
    public let text: HexColor
    /// Quieter text: 4.5:1 on every ground.
    public let secondaryText: HexColor
    /// The accent for a shape with no edge: moved, if it must be, to have 3:1 on every ground.
    public let accent: HexColor
    /// The lit end of the accent gradient: 3:1 on every ground.
    public let accentStart: HexColor
    /// The shaded end of the accent gradient: 3:1 on every ground.
    public let accentEnd: HexColor
    /// Text in the accent's hue: 4.5:1 on every ground.
    public let accentText: HexColor
    /// A label on the accent: 4.5:1 on it and all along its gradient.
    public let onAccent: HexColor
    /// The fill or mark of a destructive action: 3:1 on every ground.
    public let destructive: HexColor
    /// Text for an error or a destructive action: 4.5:1 on every ground.
    public let destructiveText: HexColor
    /// A label on the destructive fill: 4.5:1 on it.
    public let onDestructive: HexColor

    /// The brand color as it was given, with a label and an edge. Whatever is on, selected or prominent has it.
    public let accentFill: Fill
    /// The fill of a destructive action or an error.
    public let destructiveFill: Fill
    /// The fill of something that went well.
    public let successFill: Fill
    /// The fill of a warning.
    public let warningFill: Fill

    let brand: BrandColors
    let lighting: Lighting

    /// The colors that content sits on: `surface`, `faceLight`, `faceDark` and `well`.
    public var grounds: [HexColor] { Role.grounds.map { self[$0] } }

    /// Whether text is lighter than the surface. On a fill of its own, that can differ from the appearance.
    public var takesLightText: Bool { text.luminance > surface.luminance }
}
