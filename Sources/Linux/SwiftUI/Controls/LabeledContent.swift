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

extension LabeledContent where Label == Text, Content: View {
    /// Creates a row, with a localized title.
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(titleKey) }
    }

    /// Creates a row, with a title.
    @_disfavoredOverload
    public init<S: StringProtocol>(_ title: S, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(title) }
    }
}

extension LabeledContent where Label == Text, Content == Text {
    /// Creates a row for a string, with a localized title.
    public init<V: StringProtocol>(_ titleKey: LocalizedStringKey, value: V) {
        self.init(titleKey) { Text(value).foregroundStyle(.secondary) }
    }

    /// Creates a row for a string, with a title.
    @_disfavoredOverload
    public init<S: StringProtocol, V: StringProtocol>(_ title: S, value: V) {
        self.init(title) { Text(value).foregroundStyle(.secondary) }
    }

    /// Creates a row for a formatted value, with a localized title.
    public init<F: FormatStyle>(_ titleKey: LocalizedStringKey, value: F.FormatInput, format: F)
    where F.FormatInput: Equatable, F.FormatOutput == String {
        self.init(titleKey) { Text(value, format: format).foregroundStyle(.secondary) }
    }

    /// Creates a row for a formatted value, with a title.
    @_disfavoredOverload
    public init<S: StringProtocol, F: FormatStyle>(_ title: S, value: F.FormatInput, format: F)
    where F.FormatInput: Equatable, F.FormatOutput == String {
        self.init(title) { Text(value, format: format).foregroundStyle(.secondary) }
    }
}
