/// A way to size and place a list of views.
@preconcurrency
public protocol Layout: Animatable, Sendable {
    /// What the layout remembers between calls.
    associatedtype Cache = Void
    /// The views to lay out.
    typealias Subviews = LayoutSubviews

    /// Makes the cache for a frame.
    func makeCache(subviews: Subviews) -> Cache

    /// The size of the whole for a proposal.
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize

    /// Places each view, from left to right. The runtime mirrors the result where it must.
    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache)

    /// The axis along which spacers and dividers inside should act.
    var _stackAxis: Axis? { get }

    /// The element that runs this layout.
    func _element(children: [_Element], context: _Context) -> _Element
}

extension Layout {
    /// Lays out the views of a closure.
    public func callAsFunction<V: View>(@ViewBuilder _ content: () -> V) -> some View {
        let content: V = content()
        return RuntimeView { [container(of: content, in: $0)] }
    }

    public var _stackAxis: Axis? { nil }

    public func _element(children: [_Element], context: _Context) -> _Element {
        LayoutElement(self, children: children, context: context)
    }

    func container(of content: some View, in context: Context) -> Element {
        var inner: Context = context
        inner.environment.stackAxis = _stackAxis
        return _element(children: content._elements(in: inner), context: context)
    }
}

extension Layout where Cache == Void {
    /// Makes no cache.
    public func makeCache(subviews: Subviews) {}
}

/// The views in a layout.
public struct LayoutSubviews: RandomAccessCollection {
    let subviews: [LayoutSubview]

    public var startIndex: Int { 0 }
    public var endIndex: Int { subviews.count }

    public subscript(index: Int) -> LayoutSubview { subviews[index] }
}

/// One view in a layout.
public struct LayoutSubview {
    final class Position {
        var slot: Element.Slot?
    }

    let element: Element
    let position: Position = Position()

    /// The view's layout priority.
    public var priority: Double { element.traits.priority }
    /// The gap that the view wants beside it.
    public var spacing: ViewSpacing { element.traits.spacing }

    /// The view's size for a proposal.
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { element.size(for: proposal) }

    /// The view's size and guides for a proposal.
    public func dimensions(in proposal: ProposedViewSize) -> ViewDimensions {
        ViewDimensions(element, proposal: proposal)
    }

    /// Puts the view's anchor at a point.
    public func place(at position: CGPoint, anchor: UnitPoint = .topLeading, proposal: ProposedViewSize) {
        let frame: CGRect = CGRect(origin: position, size: .zero).aligning(sizeThatFits(proposal), at: anchor)
        self.position.slot = Element.Slot(element: element, origin: frame.origin, proposal: proposal)
    }
}

private final class LayoutElement<L: Layout>: Element {
    private let layout: L
    private let subviews: LayoutSubviews
    private var cache: L.Cache

    init(_ layout: L, children: [Element], context: Context) {
        self.layout = layout
        subviews = LayoutSubviews(subviews: children.map { LayoutSubview(element: $0) })
        cache = layout.makeCache(subviews: subviews)
        super.init(context: context)
        traits.hasGuides = children.contains { $0.traits.hasGuides }
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        layout.sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache)
    }

    override func arrange(_ proposal: ProposedViewSize, in size: CGSize) -> [Slot] {
        let bounds: CGRect = CGRect(origin: .zero, size: size)
        for subview in subviews { subview.position.slot = nil }
        layout.placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &cache)
        return subviews.map { subview in
            subview.position.slot
                ?? Self.slot(
                    for: subview.element, proposal: proposal, aligned: .center, in: ViewDimensions(size: size)
                )
        }
    }
}

/// A layout of any type. Switching between two keeps the state of the views.
public struct AnyLayout: Layout {
    /// The cache of the wrapped layout.
    public struct Cache {
        fileprivate let size: (ProposedViewSize, Subviews) -> CGSize
        fileprivate let place: (CGRect, ProposedViewSize, Subviews) -> Void
    }

    private let base: any Layout

    /// Wraps a layout.
    public init<L: Layout>(_ layout: L) {
        base = layout
    }

    public var _stackAxis: Axis? { base._stackAxis }

    public func makeCache(subviews: Subviews) -> Cache {
        func open<L: Layout>(_ layout: L) -> Cache {
            var cache: L.Cache = layout.makeCache(subviews: subviews)
            return Cache(
                size: { layout.sizeThatFits(proposal: $0, subviews: $1, cache: &cache) },
                place: { layout.placeSubviews(in: $0, proposal: $1, subviews: $2, cache: &cache) })
        }
        return open(base)
    }

    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize {
        cache.size(proposal, subviews)
    }

    public func placeSubviews(
        in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
    ) {
        cache.place(bounds, proposal, subviews)
    }
}

nonisolated extension View {
    /// Has a stack give this view its room before views of lower priority.
    public func layoutPriority(_ value: Double) -> some View {
        withTraits { $0.priority = value.isNaN ? 0 : value }
    }

    /// Draws this view over siblings with a lower value.
    public func zIndex(_ value: Double) -> some View {
        withTraits { $0.zIndex = value }
    }

    private func withTraits(_ change: @escaping (inout Element.Traits) -> Void) -> RuntimeView {
        mapElements { element, _ in
            change(&element.traits)
            return element
        }
    }
}
