import SwiftUI

/// A label with a control at the far end.
struct LabeledRow<Label: View, Control: View>: View {
    let label: Label
    /// Whether the control goes under the label at the largest text sizes.
    var stacks: Bool = false
    @ViewBuilder let control: () -> Control
    let metrics: ReliefMetrics = .init()

    var body: some View {
        let isStacked = stacks && metrics.prefersStacking
        let layout =
            isStacked
            ? AnyLayout(VStackLayout(alignment: .leading, spacing: 8)) : AnyLayout(HStackLayout(spacing: 0))
        return layout {
            RowLabel(label: label, gap: isStacked ? 0 : ReliefMetrics.spacing)
            control()
        }
    }
}

/// A control's label, which takes the width on offer and is gone under `labelsHidden`.
struct RowLabel<Label: View>: View {
    let label: Label
    /// Room after the label, which goes with it.
    let gap: CGFloat
    @Environment(\.isEnabled) private var isEnabled

    // Before iOS 18 only `LabeledContent` can tell that labels are hidden. The control stays outside it, since
    // each platform and container aligns and colors its content in another way.
    var body: some View {
        LabeledContent(content: { EmptyView() }, label: { title })
    }

    private var title: some View {
        VStack(alignment: .leading, spacing: 2) { label }
            .foregroundStyle(ReliefControlState(isEnabled: isEnabled).textColor)
            .multilineTextAlignment(.leading)
            .wrapping()
            .frame(maxWidth: .infinity, alignment: .leading)
            .padding(.trailing, gap)
    }
}
