import SwiftUI

/// A small capsule with a word or a count.
///
/// ```swift
/// ReliefBadge("New")
/// ReliefBadge("\(alerts)", kind: .destructive)
/// ```
public struct ReliefBadge<Label: View>: View {
    private let kind: BadgeKind
    private let label: Label
    private let metrics: Metrics = .init()

    /// Creates a badge with any label.
    public init(kind: BadgeKind = .accent, @ViewBuilder label: () -> Label) {
        self.kind = kind
        self.label = label()
    }

    /// Creates a badge with a localized title.
    public init(_ title: LocalizedStringKey, kind: BadgeKind = .accent) where Label == Text {
        self.init(kind: kind) { Text(title) }
    }

    /// The content and behavior of the view.
    public var body: some View {
        label
            .font(Font.caption.weight(.semibold))
            .foregroundStyle(colors.label)
            .multilineTextAlignment(.center)
            .wrapping()
            .padding(.horizontal, 9 * metrics.scale)
            .padding(.vertical, 5 * metrics.scale)
            .surface(SurfaceLook(depth: 0.7, curvature: 1, fill: colors.fill), in: metrics.pill)
            .accessibilityElement(children: .combine)
    }

    private var colors: (fill: SurfaceLook.Fill, label: ReliefColor) {
        switch kind {
        case .neutral: (.ground, .reliefText)
        case .accent: (.accent, .reliefOnAccent)
        case .destructive: (.destructive, .reliefOnDestructive)
        }
    }
}

/// The color of a `ReliefBadge`.
public enum BadgeKind: CaseIterable, Sendable {
    /// The color of the surface.
    case neutral
    /// The accent.
    case accent
    /// The color of errors and warnings.
    case destructive
}
