/// A layout that `StackSolver` carries out.
public protocol _LinearLayout: Layout where Cache == Void {
    /// The solver's axis, alignment and spacing.
    var _line: _StackLine { get }
}

/// The settings of a row or column.
public struct _StackLine {
    let solver: StackSolver
}

extension _LinearLayout {
    public var _stackAxis: Axis? { _line.solver.axis }

    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        _line.solver.size(of: subviews, for: proposal)
    }

    public func placeSubviews(
        in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
    ) {
        _line.solver.place(subviews, in: bounds, proposal: proposal)
    }
}

/// The layout of a row.
public struct HStackLayout: _LinearLayout {
    public let _line: _StackLine

    /// Creates the layout.
    public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil) {
        _line = _StackLine(solver: StackSolver(axis: .horizontal, alignment: alignment.key, spacing: spacing))
    }
}

/// The layout of a column.
public struct VStackLayout: _LinearLayout {
    public let _line: _StackLine

    /// Creates the layout.
    public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil) {
        _line = _StackLine(solver: StackSolver(axis: .vertical, alignment: alignment.key, spacing: spacing))
    }
}

extension _StackLine: Sendable {}

/// The layout of views on top of each other.
public struct ZStackLayout: Layout {
    /// How the views line up.
    public var alignment: Alignment

    /// Creates the layout.
    public init(alignment: Alignment = .center) {
        self.alignment = alignment
    }

    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let (x, y): (AlignedExtent, AlignedExtent) = extents(of: subviews, for: proposal)
        return CGSize(width: x.length, height: y.length)
    }

    public func placeSubviews(
        in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void
    ) {
        let offer: ProposedViewSize = ProposedViewSize(
            proposal.replacingUnspecifiedDimensions(by: bounds.size))
        let (x, y): (AlignedExtent, AlignedExtent) = extents(of: subviews, for: offer)
        for index in subviews.indices {
            subviews[index].place(
                at: CGPoint(x: bounds.minX + x.offsets[index], y: bounds.minY + y.offsets[index]),
                proposal: offer)
        }
    }

    private func extents(of subviews: Subviews, for proposal: ProposedViewSize) -> (
        AlignedExtent, AlignedExtent
    ) {
        let boxes: [ViewDimensions] = subviews.subviews.map { $0.dimensions(in: proposal) }
        return (
            AlignedExtent(boxes, on: alignment.horizontal.key),
            AlignedExtent(boxes, on: alignment.vertical.key)
        )
    }
}
