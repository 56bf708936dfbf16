/// A label at the leading edge and content at the trailing one. `labelsHidden` leaves only the content.
public struct LabeledContent<Label, Content> {
    private let content: Content
    private let label: Label
    @Environment(\.labelsHidden) private var labelsHidden
}

extension LabeledContent: View where Label: View, Content: View {
    /// Creates a row from any two views.
    nonisolated public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
        (self.content, self.label) = (content(), label())
    }

    public var body: some View {
        HStack(spacing: 0) {
            if !labelsHidden {
                label
                Spacer(minLength: content is EmptyView ? 0 : 8)
            }
            content
        }
    }
}
