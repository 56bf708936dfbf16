/// Shares out the length of a row or column.
struct StackSolver {
    let axis: Axis
    let alignment: AlignmentKey
    let spacing: CGFloat?

    init(axis: Axis, alignment: AlignmentKey, spacing: CGFloat?) {
        (self.axis, self.alignment, self.spacing) = (axis, alignment, spacing.map { $0.isFinite ? $0 : 0 })
    }

    func size(of subviews: LayoutSubviews, for proposal: ProposedViewSize) -> CGSize {
        solve(subviews.subviews, proposal: proposal).size
    }

    func place(_ subviews: LayoutSubviews, in bounds: CGRect, proposal: ProposedViewSize) {
        // Views that stretch across the stack fill it even when it was asked for its ideal size.
        var proposal: ProposedViewSize = proposal
        if proposal[axis.other] == nil { proposal[axis.other] = bounds.size[axis.other] }
        for (subview, slot) in zip(subviews.subviews, solve(subviews.subviews, proposal: proposal).slots) {
            subview.place(
                at: CGPoint(x: bounds.minX + slot.origin.x, y: bounds.minY + slot.origin.y),
                proposal: slot.proposal)
        }
    }

    private func solve(_ views: [LayoutSubview], proposal: ProposedViewSize) -> (
        size: CGSize, slots: [Element.Slot]
    ) {
        let gaps: [CGFloat] = views.indices.map { index in
            index == 0
                ? 0 : spacing ?? views[index - 1].spacing.distance(to: views[index].spacing, along: axis)
        }
        let offers: [ProposedViewSize] = offers(to: views, proposal: proposal, gaps: gaps.reduce(0, +))
        let boxes: [ViewDimensions] = zip(views, offers).map { $0.dimensions(in: $1) }
        let across: AlignedExtent = AlignedExtent(boxes, on: alignment)

        var size: CGSize = .zero
        size[axis.other] = across.length
        var slots: [Element.Slot] = []
        for index in views.indices {
            var origin: CGPoint = .zero
            origin[axis] = size[axis] + gaps[index]
            origin[axis.other] = across.start(of: boxes[index])
            size[axis] = origin[axis] + boxes[index].size[axis]
            slots.append(Element.Slot(element: views[index].element, origin: origin, proposal: offers[index]))
        }
        return (size, slots)
    }

    // By priority, and within one priority the least flexible view first, each gets an equal share of what
    // is left after the minimum of the views with lower priority. Of views with no upper limit, the one with
    // the largest minimum counts as least flexible.
    private func offers(to views: [LayoutSubview], proposal: ProposedViewSize, gaps: CGFloat)
        -> [ProposedViewSize]
    {
        var offers: [ProposedViewSize] = Array(repeating: proposal, count: views.count)
        guard views.count > 1, let length: CGFloat = proposal[axis], length.isFinite else { return offers }

        func measure(_ index: Int, offering length: CGFloat) -> CGFloat {
            offers[index][axis] = length
            return views[index].sizeThatFits(offers[index])[axis]
        }
        let least: [CGFloat] = views.indices.map { measure($0, offering: 0) }
        let give: [CGFloat] = views.indices.map { (measure($0, offering: .infinity) - least[$0]).nonNegative }
        let order: [Int] = views.indices.sorted {
            (-views[$0].priority, give[$0], give[$0].isFinite ? 0 : -least[$0]) < (
                -views[$1].priority, give[$1], give[$1].isFinite ? 0 : -least[$1]
            )
        }

        var remaining: CGFloat = length - gaps - least.reduce(0, +)
        var start: Int = 0
        while start < order.count {
            let group: ArraySlice<Int> = order[start...].prefix {
                views[$0].priority == views[order[start]].priority
            }
            for index in group { remaining += least[index] }
            for (done, index) in group.enumerated() {
                remaining -= measure(index, offering: (remaining / CGFloat(group.count - done)).nonNegative)
            }
            start += group.count
        }
        return offers
    }
}

/// The room that views take on one axis when their guides line up.
struct AlignedExtent {
    private(set) var length: CGFloat = 0
    private let key: AlignmentKey
    /// The distance from the start to the shared guide.
    private var line: CGFloat = -.infinity

    init(_ boxes: [ViewDimensions], on key: AlignmentKey) {
        self.key = key
        for box in boxes { line = max(line, box[key: key]) }
        for box in boxes { length = max(length, start(of: box) + box.size[key.axis]) }
    }

    /// Where a view starts. One of infinite size has no middle, and starts at zero.
    func start(of box: ViewDimensions) -> CGFloat {
        let start: CGFloat = line - box[key: key]
        return start.isFinite ? start : 0
    }
}
