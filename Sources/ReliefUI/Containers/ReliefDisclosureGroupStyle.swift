import SwiftUI

/// A disclosure group whose row ends in a round key, pressed in while the group is open.
///
/// ```swift
/// DisclosureGroup("Advanced") { Toggle("Fade in", isOn: $fades) }
///     .disclosureGroupStyle(.relief)
/// ```
public struct ReliefDisclosureGroupStyle: DisclosureGroupStyle {
    private let metrics: Metrics = .init()

    /// Creates the style. At a call site, prefer `.relief`.
    public init() {}

    /// Draws a disclosure group.
    public func makeBody(configuration: Configuration) -> some View {
        let isOpen = configuration.isExpanded
        return VStack(alignment: .leading, spacing: 12) {
            Pressable(action: { configuration.isExpanded.toggle() }) { state in
                row(configuration.label, isOpen: isOpen, state: state)
            }
            .accessibilityValue(isOpen ? Text("Expanded") : Text("Collapsed"))
            // SwiftUI does not apply a style inside its own body, so a nested group needs it again.
            if isOpen { configuration.content.disclosureGroupStyle(ReliefDisclosureGroupStyle()) }
        }
        .motion(.easeOut(duration: 0.2), value: isOpen)
    }

    private func row(_ label: some View, isOpen: Bool, state: ControlState) -> some View {
        var look = isOpen || state.isPressed ? SurfaceLook(depth: -1) : SurfaceLook(depth: 0.8, curvature: 1)
        if state.isPressed { look.rim = .ring(width: 2) }
        return HStack(spacing: Metrics.gap) {
            label.font(.headline).foregroundStyle(state.text).multilineTextAlignment(.leading).wrapping()
                .frame(maxWidth: .infinity, alignment: .leading)
            Glyph.chevron.drawn(
                size: metrics.part(12), in: isOpen && state.isEnabled ? .reliefAccentText : state.text
            )
            .rotationEffect(.degrees(isOpen ? 180 : 0))
            .frame(width: metrics.part(34), height: metrics.part(34))
            .surface(look.adjusted(for: state), in: Circle())
        }
        .touchTarget(Rectangle())
    }
}

extension DisclosureGroupStyle where Self == ReliefDisclosureGroupStyle {
    /// A row that ends in a round key.
    public static var relief: ReliefDisclosureGroupStyle { ReliefDisclosureGroupStyle() }
}
