import SwiftUI

/// A well of tabs, with the chosen one raised.
///
/// ```swift
/// page.safeAreaInset(edge: .bottom, spacing: 0) {
///     ReliefTabBar(selection: $tab, options: Tab.allCases) { Label($0.title, systemImage: $0.symbol) }
/// }
/// ```
///
/// It takes the full width and shares it equally, with each `Label`'s icon above its title. It brings its
/// own margins and background, which hide what scrolls under it. Like the system's bar it stops growing at
/// the first accessibility text size, and titles shrink to fit.
public struct ReliefTabBar<Value: Hashable, Content: View>: View {
    @Binding private var selection: Value
    private let options: [Value]
    private let content: (Value) -> Content
    @Environment(\.isEnabled) private var isEnabled

    /// Creates a tab bar with a label for each tab.
    public init(
        selection: Binding<Value>, options: [Value], @ViewBuilder content: @escaping (Value) -> Content
    ) {
        _selection = selection
        self.options = options
        self.content = content
    }

    /// The content and behavior of the view.
    public var body: some View {
        Choices(
            selection: $selection, options: options, layout: AnyLayout(HStackLayout(spacing: 4)), content: tab
        )
        .wrapping()
        .padding(5)
        .reliefSurface(
            .trough, state: ReliefControlState(isEnabled: isEnabled),
            in: RoundedRectangle(cornerRadius: 26, style: .continuous)
        )
        .padding(.horizontal, 16)
        .padding(.top, 18)
        .padding(.bottom, 12)
        .background { backdrop }
        .dynamicTypeSize(...DynamicTypeSize.accessibility1)
        .accessibilityElement(children: .contain)
        .accessibilityAddTraits(.isTabBar)
    }

    // Content that scrolls under the bar fades out behind this.
    private var backdrop: some View {
        let surface = Color(ReliefColor.reliefSurface)
        let fade = LinearGradient(colors: [surface.opacity(0), surface], startPoint: .top, endPoint: .bottom)
        return VStack(spacing: 0) {
            Rectangle().fill(fade).frame(height: 18)
            Rectangle().fill(surface)
        }
        .ignoresSafeArea(edges: [.horizontal, .bottom])
    }

    private func tab(_ option: Value, isSelected: Bool, state: ReliefControlState) -> some View {
        content(option)
            .labelStyle(TabLabelStyle())
            .font(Font.caption.weight(.semibold))
            .lineLimit(1)
            .minimumScaleFactor(0.5)
            .padding([.horizontal, .top], 7).padding(.bottom, 11)
            .frame(maxWidth: .infinity, maxHeight: .infinity)
            .modifier(
                SelectionMark(
                    isSelected: isSelected, state: state,
                    shape: RoundedRectangle(cornerRadius: 21, style: .continuous), pipInset: 5))
    }
}

private struct TabLabelStyle: LabelStyle {
    func makeBody(configuration: Configuration) -> some View {
        VStack(spacing: 2) {
            configuration.icon.font(.title3)
            configuration.title
        }
    }
}
