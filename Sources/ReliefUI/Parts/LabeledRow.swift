import SwiftUI

/// A label with a control at the far end. Under `labelsHidden` it is just the control.
struct LabeledRow<Label: View, Control: View>: View {
    let label: Label
    /// Whether the control goes under the label at the largest text sizes even if both would fit.
    var stacks: Bool = false
    @ViewBuilder let control: () -> Control
    let metrics: ReliefMetrics = .init()

    var body: some View {
        RowLayout(stacking: !metrics.prefersStacking ? .ifCramped : stacks ? .always : .ifWrapping) {
            Hideable { RowTitle(label: label) }
            control()
        }
    }
}

/// A control's label, which takes the width on offer.
struct RowTitle<Label: View>: View {
    let label: Label
    var isCentered: Bool = false
    @Environment(\.isEnabled) private var isEnabled

    var body: some View {
        VStack(alignment: isCentered ? .center : .leading, spacing: 2) { label }
            .foregroundStyle(ReliefControlState(isEnabled: isEnabled).textColor)
            .multilineTextAlignment(isCentered ? .center : .leading)
            .wholeWords()
            .frame(maxWidth: .infinity, alignment: isCentered ? .center : .leading)
    }
}

/// Puts a control after a label or under it. The control gets its room first.
struct RowLayout: Layout {
    /// When the control goes under the label.
    enum Stacking {
        /// The label would wrap in less than a third of the row.
        case ifCramped
        /// The label would wrap.
        case ifWrapping
        case always
    }

    let stacking: Stacking

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let (label, control) = frames(of: subviews, width: proposal.width)
        return CGSize(width: max(label.maxX, control.maxX), height: max(label.maxY, control.maxY))
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        let (label, control) = frames(of: subviews, width: proposal.width)
        for (subview, (frame, width)) in zip(subviews, [(label, label.width), (control, proposal.width)]) {
            subview.place(
                at: CGPoint(x: bounds.minX + frame.minX, y: bounds.minY + frame.minY),
                proposal: ProposedViewSize(width: width, height: nil))
        }
    }

    private func frames(of subviews: Subviews, width: CGFloat?) -> (label: CGRect, control: CGRect) {
        guard subviews.count == 2 else { return (.zero, .zero) }
        let control = subviews[1].sizeThatFits(ProposedViewSize(width: width, height: nil))
        let ideal = subviews[0].sizeThatFits(.unspecified)
        guard ideal.height > 0 else { return (.zero, CGRect(origin: .zero, size: control)) }
        let room = width.map { max($0 - control.width - ReliefMetrics.spacing, 0) } ?? ideal.width
        let isCramped = stacking == .ifWrapping || room < (width ?? 0) / 3
        if stacking == .always || (isCramped && ideal.width > room + 0.01) {
            let label = subviews[0].sizeThatFits(ProposedViewSize(width: width, height: nil))
            return (
                CGRect(origin: .zero, size: label),
                CGRect(origin: CGPoint(x: 0, y: label.height + 8), size: control)
            )
        }
        let label = subviews[0].sizeThatFits(ProposedViewSize(width: room, height: nil))
        let height = max(label.height, control.height)
        return (
            CGRect(x: 0, y: (height - label.height) / 2, width: room, height: label.height),
            CGRect(
                origin: CGPoint(x: room + ReliefMetrics.spacing, y: (height - control.height) / 2),
                size: control)
        )
    }
}
