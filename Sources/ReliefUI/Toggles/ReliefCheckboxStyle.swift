import SwiftUI

/// A checkbox: a small well that fills with the accent and shows a tick.
///
/// ```swift
/// Toggle("All rooms", sources: $rooms, isOn: \.isLit)
///     .toggleStyle(.reliefCheckbox)
/// ```
///
/// A toggle made from several sources shows a dash while they differ.
public struct ReliefCheckboxStyle: ToggleStyle {
    /// Creates the style. At a call site, prefer `.reliefCheckbox`.
    public init() {}

    /// Draws a toggle.
    public func makeBody(configuration: Configuration) -> some View {
        ToggleControl(configuration: configuration) { (state: ControlState) in
            MarkRow(
                mark: configuration.isMixed ? .dash : .tick,
                isOn: configuration.isOn || configuration.isMixed, state: state
            ) {
                configuration.label
            }
        }
    }
}

extension ToggleStyle where Self == ReliefCheckboxStyle {
    /// A checkbox, with a mixed state.
    public static var reliefCheckbox: ReliefCheckboxStyle { ReliefCheckboxStyle() }
}

/// A checkbox or a radio button, and its label.
struct MarkRow<Label: View>: View {
    enum Mark {
        case tick, dash, dot
    }

    let mark: Mark
    let isOn: Bool
    let state: ControlState
    @ViewBuilder let label: () -> Label
    let metrics: Metrics = Metrics()

    var body: some View {
        HStack(spacing: Metrics.gap - 4) {
            box
            LabeledRow(label()) { EmptyView() }
        }
        .touchTarget(Rectangle())
    }

    private var box: some View {
        let side: CGFloat = metrics.part(28)
        let shape: any Shape =
            mark == .dot ? Circle() : RoundedRectangle(cornerRadius: side * 0.3, style: .continuous)
        var look: SurfaceLook =
            isOn
            ? SurfaceLook(depth: state.isPressed ? -1 : 0.7, curvature: 1, fill: .accent)
            : SurfaceLook(depth: -1)
        if state.isPressed, !isOn { look.rim = .ring(width: 2) }
        return glyph(size: side * 0.46)
            .opacity(isOn ? 1 : 0)
            .frame(width: side, height: side)
            .surface(look.adjusted(for: state), in: shape)
    }

    @ViewBuilder
    private func glyph(size: CGFloat) -> some View {
        let color: ReliefColor = state.isEnabled ? .reliefOnAccent : .reliefSecondaryText
        if mark == .dot {
            Circle().fill(color).frame(width: size * 0.85, height: size * 0.85)
        } else {
            (mark == .tick ? Glyph.tick : Glyph.minus).drawn(size: size, in: color)
        }
    }
}
