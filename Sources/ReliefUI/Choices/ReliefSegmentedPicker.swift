import SwiftUI

/// A few options side by side in a well, with the chosen one raised.
///
/// ```swift
/// ReliefSegmentedPicker("Mode", selection: $mode, options: Mode.allCases) { Text($0.name) }
/// ```
///
/// It takes the full width and shares it equally. At the largest text sizes the options are stacked. The
/// title is spoken and not shown.
public struct ReliefSegmentedPicker<Value: Hashable, Content: View>: View {
    private let title: Text
    @Binding private var selection: Value
    private let options: [Value]
    private let content: (Value) -> Content
    @Environment(\.isEnabled) private var isEnabled: Bool
    private let metrics: Metrics = Metrics()

    /// Creates a picker with a label for each option.
    public init(
        _ title: LocalizedStringKey, selection: Binding<Value>, options: [Value],
        @ViewBuilder content: @escaping (Value) -> Content
    ) {
        self.title = Text(title)
        _selection = selection
        self.options = options
        self.content = content
    }

    public var body: some View {
        let layout: AnyLayout =
            metrics.prefersStacking
            ? AnyLayout(VStackLayout(spacing: 0)) : AnyLayout(HStackLayout(spacing: 0))
        return Choices(selection: $selection, options: options, layout: layout, content: segment)
            .wrapping()
            .surface(
                SurfaceLook(depth: -1).adjusted(for: ControlState(isEnabled: isEnabled)), in: metrics.pill
            )
            .accessibilityElement(children: .contain)
            .accessibilityLabel(title)
    }

    private func segment(_ option: Value, isSelected: Bool, state: ControlState) -> some View {
        content(option)
            .font(Font.subheadline.weight(.semibold))
            .multilineTextAlignment(.center)
            .padding(.horizontal, 12)
            .padding(.vertical, metrics.verticalPadding)
            .frame(
                maxWidth: .infinity, minHeight: max(metrics.baseHeight, Metrics.target), maxHeight: .infinity
            )
            .modifier(
                SelectionMark(
                    isSelected: isSelected, depth: 0.5, state: state, shape: metrics.pill.inset(by: 4)))
    }
}

/// The face behind a segment or tab: ringed with the accent if it is chosen, and otherwise there only while
/// it is pressed, hovered or focused.
struct SelectionMark: ViewModifier {
    let isSelected: Bool
    let depth: Double
    let state: ControlState
    let shape: any Shape

    func body(content: Content) -> some View {
        let isShown: Bool = isSelected || state.isPressed || state.isHovered || state.isFocused
        var look: SurfaceLook = SurfaceLook(
            depth: isSelected && !state.isPressed ? depth : 0, curvature: depth > 0 ? 1 : 0)
        look.rim = isSelected || state.isPressed ? .ring(width: state.isPressed ? 3 : 1.5) : .solid
        return
            content
            .foregroundStyle(isSelected && state.isEnabled ? ReliefColor.reliefAccentText : state.text)
            .background {
                SurfaceView(look: look.adjusted(for: state), shape: shape).opacity(isShown ? 1 : 0)
            }
            .touchTarget(Rectangle())
    }
}
