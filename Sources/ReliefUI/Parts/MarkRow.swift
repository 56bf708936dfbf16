import SwiftUI

/// A checkbox or a radio button, and its label.
struct MarkRow<Label: View>: View {
    enum Mark {
        case tick, dash, dot
    }

    let mark: Mark
    let isOn: Bool
    let state: ControlState
    @ViewBuilder let label: () -> Label
    let metrics: Metrics = .init()

    var body: some View {
        HStack(spacing: Metrics.gap - 4) {
            box
            RowLabel(label: label(), gap: 8)
        }
        .touchTarget(Rectangle())
    }

    private var box: some View {
        let side = metrics.part(28)
        let shape: any Shape =
            mark == .dot ? Circle() : RoundedRectangle(cornerRadius: side * 0.3, style: .continuous)
        var look =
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
