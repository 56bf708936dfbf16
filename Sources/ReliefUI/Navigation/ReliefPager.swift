import SwiftUI

/// Pages side by side, which follow a swipe. Give a `ReliefHeader` the same binding, and its pips turn them.
///
/// ```swift
/// ReliefScreen {
///     ReliefPager(page: $page, count: 4) { index in ExerciseView(exercises[index]) }
/// } header: {
///     ReliefHeader("Workout", page: $page, count: 4)
/// }
/// ```
///
/// It is as tall as the current page, so it works inside a scroll view, and it clips no shadow. A page is made
/// when it first comes into sight, and keeps its state. VoiceOver has actions to turn the page; the keyboard
/// uses the pips. A page number out of range shows the nearer end.
public struct ReliefPager<Content: View>: View {
    @Binding private var page: Int
    private let count: Int
    private let content: (Int) -> Content
    @State private var visited: Set<Int> = []
    /// How far the finger has pulled toward the next page, in points.
    @GestureState private var pull: CGFloat = 0
    @Environment(\.layoutDirection) private var direction
    @Environment(\.reliefStrings) private var strings

    /// Creates a pager from the current page, counted from 0, the number of pages, and a view for each.
    public init(page: Binding<Int>, count: Int, @ViewBuilder content: @escaping (Int) -> Content) {
        _page = page
        (self.count, self.content) = (max(count, 0), content)
    }

    /// The content and behavior of the view.
    public var body: some View {
        let neighbor = pull > 0 ? current + 1 : pull < 0 ? current - 1 : current
        let pages = visited.union([current, neighbor]).filter((0..<count).contains).sorted()
        return PageRow(pages: pages, current: current, pull: pages.contains(neighbor) ? pull : pull / 4) {
            ForEach(pages, id: \.self) { index in
                VStack(spacing: 24) { content(index) }
                    .keptPage(isShown: index == current)
                    .opacity(index == current || index == neighbor ? 1 : 0)
            }
        }
        .reliefAnimation(value: current)
        .reliefAnimation(value: pull == 0)
        .contentShape(Rectangle())
        #if !os(tvOS)
            .gesture(swipe)
        #endif
        .accessibilityAction(named: strings[.previousPage]) { turn(by: -1) }
        .accessibilityAction(named: strings[.nextPage]) { turn(by: 1) }
        .onChange(of: current, initial: true) { visited.insert(current) }
    }

    private var current: Int { max(min(page, count - 1), 0) }

    @available(tvOS, unavailable)
    private var swipe: some Gesture {
        DragGesture(minimumDistance: DragGesture.yieldingDistance, coordinateSpace: .global)
            .updating($pull) { drag, pull, _ in pull = distance(of: drag) }
            .onEnded { drag in
                if abs(distance(of: drag)) > 50 { turn(by: distance(of: drag) > 0 ? 1 : -1) }
            }
    }

    @available(tvOS, unavailable)
    private func distance(of drag: DragGesture.Value) -> CGFloat {
        guard abs(drag.translation.width) > abs(drag.translation.height) else { return 0 }
        return direction == .rightToLeft ? drag.translation.width : -drag.translation.width
    }

    private func turn(by step: Int) {
        if (0..<count).contains(current + step) { page = current + step }
    }
}

/// Puts the current page in its bounds, and all others just before or after it.
private struct PageRow: Layout {
    let pages: [Int]
    let current: Int
    let pull: CGFloat

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let size = zip(pages, subviews).first { $0.0 == current }?.1.sizeThatFits(proposal) ?? .zero
        return CGSize(
            width: proposal.width ?? size.width, height: max(size.height, ReliefMetrics.minimumTarget))
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        for (page, subview) in zip(pages, subviews) {
            let shift = CGFloat((page - current).signum()) * (bounds.width + 48) - pull
            subview.place(
                at: CGPoint(x: bounds.midX + shift, y: bounds.minY), anchor: .top, proposal: proposal)
        }
    }
}
