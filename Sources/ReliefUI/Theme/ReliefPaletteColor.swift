import SwiftUI

/// Any color of the palette, as a style that follows the theme and the appearance.
///
/// ```swift
/// Text("Paid").foregroundStyle(.reliefSuccessText)
/// Circle().fill(ReliefPaletteColor(\.accentFill.deep))
/// ```
public struct ReliefPaletteColor: ShapeStyle {
    private let path: any KeyPath<Palette, HexColor> & Sendable

    /// Creates the style for a color of the palette.
    public init(_ path: any KeyPath<Palette, HexColor> & Sendable) {
        self.path = path
    }

    /// The color in an environment.
    public func resolve(in environment: EnvironmentValues) -> Color.Resolved {
        Color.Resolved(hex: environment.reliefPalette[keyPath: path])
    }
}

extension ShapeStyle where Self == ReliefPaletteColor {
    /// The brand color exactly. It may be under 3:1, so use it for decoration or inside an edge.
    public static var reliefBrand: ReliefPaletteColor { ReliefPaletteColor(\.accentFill.color) }
    /// The brand color for a line or a dot: itself, or a deeper or brighter tone with 3:1 on every ground.
    public static var reliefBrandMark: ReliefPaletteColor { ReliefPaletteColor(\.accentFill.mark) }
    /// Marks of something that went well: 3:1 on every ground.
    public static var reliefSuccess: ReliefPaletteColor { ReliefPaletteColor(\.successFill.mark) }
    /// Text about something that went well: 4.5:1 on every ground.
    public static var reliefSuccessText: ReliefPaletteColor { ReliefPaletteColor(\.successFill.text) }
    /// Marks of a warning: 3:1 on every ground.
    public static var reliefWarning: ReliefPaletteColor { ReliefPaletteColor(\.warningFill.mark) }
    /// Text of a warning: 4.5:1 on every ground.
    public static var reliefWarningText: ReliefPaletteColor { ReliefPaletteColor(\.warningFill.text) }
}
