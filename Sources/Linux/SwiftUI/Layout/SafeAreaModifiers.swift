/// The kinds of safe area.
public struct SafeAreaRegions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }

    /// What the device and its bars take.
    public static let container: Self = Self(rawValue: 1)
    /// What an on-screen keyboard takes. There is none here.
    public static let keyboard: Self = Self(rawValue: 2)
    /// Every kind.
    public static let all: Self = [.container, .keyboard]
}

nonisolated extension View {
    /// Lets the view run under the safe area on the edges where it touches it.
    public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all) -> some View {
        decorate { element, placement, output in
            guard let area: SafeArea = placement.safeArea, regions.contains(.container) else {
                return element.child.emit(placement, to: output)
            }
            let frame: CGRect = placement.frame
            let room: CGRect = area.extend(frame, edges: edges, isRightToLeft: element.isRightToLeft)
            // A view that cannot grow moves toward the edge that was given up.
            func anchor(_ before: Bool, _ after: Bool) -> CGFloat { before == after ? 0.5 : before ? 0 : 1 }
            var inner: Placement = placement
            inner.safeArea?.inner = area.extend(
                area.inner, edges: edges, isRightToLeft: element.isRightToLeft)
            if room != frame {
                inner.proposal = ProposedViewSize(room.size)
                inner.frame = room.aligning(
                    element.child.size(for: inner.proposal),
                    at: UnitPoint(
                        x: anchor(room.minX < frame.minX, room.maxX > frame.maxX),
                        y: anchor(room.minY < frame.minY, room.maxY > frame.maxY)))
            }
            element.child.emit(inner, to: output)
        }
    }

    /// Lets the view run under the safe area. This is the older spelling of `ignoresSafeArea`.
    public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View {
        ignoresSafeArea(edges: edges)
    }

    /// Shows a bar above or below the view, and takes its height out of the view's safe area.
    public func safeAreaInset<V: View>(
        edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> V
    ) -> some View {
        let bar: V = content()
        let alignment: Alignment = Alignment(horizontal: alignment, vertical: edge == .top ? .top : .bottom)
        return mapElements {
            BarElement(
                $0, context: $1, bar: bar.element(in: $1.child(1)), alignment: alignment, gap: spacing ?? 8)
        }
    }
}

private final class BarElement: Wrapper {
    private let bar: Element
    private let alignment: Alignment
    private let gap: CGFloat

    init(_ child: Element, context: Context, bar: Element, alignment: Alignment, gap: CGFloat) {
        (self.bar, self.alignment, self.gap) = (bar, alignment, gap)
        super.init(child, context: context)
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        let size: CGSize = child.size(for: offer(for: proposal))
        return CGSize(width: size.width, height: size.height + inset(for: proposal))
    }

    override func arrange(_ proposal: ProposedViewSize, in size: CGSize) -> [Slot] {
        let top: CGFloat = alignment.vertical == .top ? inset(for: proposal) : 0
        return [
            Slot(element: child, origin: CGPoint(x: 0, y: top), proposal: offer(for: proposal)),
            Self.slot(
                for: bar, proposal: ProposedViewSize(width: size.width, height: nil), aligned: alignment,
                in: ViewDimensions(size: size)),
        ]
    }

    override func emit(_ placement: Placement, to output: Output) {
        for slot in arrange(placement.proposal, in: placement.frame.size) {
            var inner: Placement = self.placement(of: slot, in: placement)
            if slot.element === child {
                let outer: CGRect =
                    placement.safeArea?.extend(placement.frame, edges: .all, isRightToLeft: false)
                    ?? placement.frame
                inner.safeArea = SafeArea(inner: inner.frame, outer: outer)
            }
            slot.element.emit(inner, to: output)
        }
    }

    private func inset(for proposal: ProposedViewSize) -> CGFloat {
        bar.size(for: ProposedViewSize(width: proposal.width, height: nil)).height + gap
    }

    private func offer(for proposal: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(
            width: proposal.width, height: proposal.height.map { ($0 - inset(for: proposal)).nonNegative })
    }
}
