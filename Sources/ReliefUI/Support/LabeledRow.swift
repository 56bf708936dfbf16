import SwiftUI

/// A label with a control at the far end. `labelsHidden` hides the label, which only `LabeledContent` can
/// tell before iOS 18.
struct LabeledRow<Label: View, Control: View>: View {
    let label: Label
    /// Whether the control goes under the label at the largest text sizes.
    var stacks: Bool = false
    @ViewBuilder let control: Control
    @Environment(\.isEnabled) private var isEnabled: Bool
    private var metrics: Metrics = Metrics()

    init(_ label: Label, stacks: Bool = false, @ViewBuilder control: () -> Control) {
        self.label = label
        self.stacks = stacks
        self.control = control()
    }

    var body: some View {
        if stacks, metrics.prefersStacking {
            VStack(alignment: .leading, spacing: 8) {
                LabeledContent(content: { EmptyView() }, label: { title })
                control
            }
        } else {
            LabeledContent(content: { control }, label: { title.padding(.trailing, Metrics.gap - 8) })
        }
    }

    private var title: some View {
        label
            .foregroundStyle(ControlState(isEnabled: isEnabled).text)
            .multilineTextAlignment(.leading)
            .wrapping()
            .frame(maxWidth: .infinity, alignment: .leading)
    }
}
