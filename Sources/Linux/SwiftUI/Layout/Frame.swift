nonisolated extension View {
    /// Puts the view in a frame of a fixed width, height or both.
    public func frame(width: CGFloat? = nil, height: CGFloat? = nil, alignment: Alignment = .center)
        -> some View
    {
        mapElements {
            FrameElement($0, context: $1, alignment: alignment) {
                FrameLimits(fixed: $0 == .horizontal ? width : height)
            }
        }
    }

    /// Puts the view in a frame that follows the proposal within limits.
    public func frame(
        minWidth: CGFloat? = nil, idealWidth: CGFloat? = nil, maxWidth: CGFloat? = nil,
        minHeight: CGFloat? = nil,
        idealHeight: CGFloat? = nil, maxHeight: CGFloat? = nil, alignment: Alignment = .center
    ) -> some View {
        let width: FrameLimits = FrameLimits(least: minWidth, ideal: idealWidth, most: maxWidth)
        let height: FrameLimits = FrameLimits(least: minHeight, ideal: idealHeight, most: maxHeight)
        return mapElements {
            FrameElement($0, context: $1, alignment: alignment) { $0 == .horizontal ? width : height }
        }
    }

    /// Gives the view the length of the nearest scroll view, or of the screen's safe area.
    public func containerRelativeFrame(_ axes: Axis.Set, alignment: Alignment = .center) -> some View {
        containerRelativeFrame(axes, alignment: alignment) { length, _ in length }
    }

    /// Gives the view a length worked out from that of the nearest scroll view or the screen's safe area.
    public func containerRelativeFrame(
        _ axes: Axis.Set, alignment: Alignment = .center, _ length: @escaping (CGFloat, Axis) -> CGFloat
    ) -> some View {
        mapElements { child, context in
            let container: Container = context.environment.container
            container.isRead = true
            return FrameElement(child, context: context, alignment: alignment) { axis in
                FrameLimits(fixed: axes.has(axis) ? length(container.size[axis], axis) : nil)
            }
        }
    }
}

/// The view that container-relative frames measure against.
final class Container {
    var size: CGSize
    var isRead: Bool = false

    init(size: CGSize) {
        self.size = size
    }
}

extension EnvironmentValues {
    private enum ContainerKey: EnvironmentKey {
        static var defaultValue: Container { Container(size: .zero) }
    }

    var container: Container {
        get { self[ContainerKey.self] }
        set { self[ContainerKey.self] = newValue }
    }
}

/// What a frame allows on one axis.
private struct FrameLimits {
    var least: CGFloat?
    var ideal: CGFloat?
    var most: CGFloat?

    func offer(for proposal: CGFloat?) -> CGFloat? { (proposal ?? ideal).map(clamp) }

    func length(for proposal: CGFloat?, child: CGFloat) -> CGFloat {
        guard let wanted: CGFloat = proposal ?? ideal else { return clamp(child) }
        if proposal == nil { return clamp(wanted) }
        // A limit that is left out is the child's own length.
        return clamp(min(max(wanted, least ?? child), most ?? child))
    }

    private func clamp(_ length: CGFloat) -> CGFloat { max(min(length, most ?? .infinity), least ?? 0) }
}

extension FrameLimits {
    init(fixed length: CGFloat?) {
        let length: CGFloat? = length?.finiteLength
        self.init(least: length, ideal: length, most: length)
    }
}

private final class FrameElement: Wrapper {
    private let alignment: Alignment
    private let limits: (Axis) -> FrameLimits

    init(_ child: Element, context: Context, alignment: Alignment, limits: @escaping (Axis) -> FrameLimits) {
        self.alignment = alignment
        self.limits = limits
        super.init(child, context: context)
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        let own: CGSize = child.size(for: offer(for: proposal))
        return CGSize(
            width: limits(.horizontal).length(for: proposal.width, child: own.width),
            height: limits(.vertical).length(for: proposal.height, child: own.height))
    }

    override func arrange(_ proposal: ProposedViewSize, in size: CGSize) -> [Slot] {
        var offer: ProposedViewSize = offer(for: proposal)
        let own: CGSize = child.size(for: offer)
        if offer.width == nil, own.width != size.width { offer.width = size.width }
        if offer.height == nil, own.height != size.height { offer.height = size.height }
        return [Self.slot(for: child, proposal: offer, aligned: alignment, in: ViewDimensions(size: size))]
    }

    private func offer(for proposal: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(
            width: limits(.horizontal).offer(for: proposal.width),
            height: limits(.vertical).offer(for: proposal.height))
    }
}
