import SwiftUI

/// A small capsule with a word or a count.
///
/// ```swift
/// ReliefBadge("New")
/// ReliefBadge("\(alerts)", kind: .destructive)
/// ```
public struct ReliefBadge<Label: View>: View {
    private var fill: ReliefFinish.Fill
    private let label: Label
    private let metrics: ReliefMetrics = .init()

    /// Creates a badge with any label.
    public init(kind: BadgeKind = .accent, @ViewBuilder label: () -> Label) {
        fill = kind == .neutral ? .surface : kind == .accent ? .accent : .destructive
        self.label = label()
    }

    /// Creates a badge with a localized title.
    public init(_ title: LocalizedStringKey, kind: BadgeKind = .accent) where Label == Text {
        self.init(kind: kind) { Text(title) }
    }

    /// Creates a badge with a title held in a string, which is not localized.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, kind: BadgeKind = .accent) where Label == Text {
        self.init(kind: kind) { Text(title) }
    }

    /// The badge in another color, such as `.success` or `.warning`.
    public func filled(_ fill: ReliefFinish.Fill) -> ReliefBadge {
        var badge = self
        badge.fill = fill
        return badge
    }

    /// The content and behavior of the view.
    public var body: some View {
        HStack(spacing: 4) { label }
            .font(Font.caption.weight(.semibold))
            .multilineTextAlignment(.center)
            .wholeWords()
            .padding(.horizontal, 9 * metrics.scale)
            .padding(.vertical, 5 * metrics.scale)
            .reliefSurface(
                ReliefLook(ReliefForm(depth: 0.7, curvature: 1), ReliefFinish(fill: fill, edge: .soft)),
                in: metrics.capsule
            )
            .foregroundStyle(.reliefText)
            .accessibilityElement(children: .combine)
    }
}

/// The color of a `ReliefBadge`.
public enum BadgeKind: CaseIterable, Sendable {
    /// The color of the surface.
    case neutral
    /// The accent.
    case accent
    /// The color of errors.
    case destructive
}
