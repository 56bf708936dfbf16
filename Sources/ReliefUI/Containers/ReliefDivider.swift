import SwiftUI

/// A line engraved in the surface, two points thick.
///
/// ```swift
/// ReliefDivider()
/// ```
public struct ReliefDivider: View {
    private let axis: Axis
    @Environment(\.reliefPalette) private var palette

    /// Creates a divider that runs along an axis.
    public init(_ axis: Axis = .horizontal) {
        self.axis = axis
    }

    /// The content and behavior of the view.
    public var body: some View {
        let isLevel = axis == .horizontal
        let layout = isLevel ? AnyLayout(VStackLayout(spacing: 0)) : AnyLayout(HStackLayout(spacing: 0))
        return layout {
            Color(hex: palette.appearance.isHighContrast ? palette.edge : palette.shadow).opacity(0.75)
            Color(hex: palette.highlight)
        }
        .frame(width: isLevel ? nil : 2, height: isLevel ? 2 : nil)
        .environment(\.layoutDirection, .leftToRight)
    }
}
