import SwiftUI

/// Shares a width among options so that no word breaks.
///
/// They get equal shares if each fits in one, and else shares by need. If even that is too little, they go into
/// as many rows as it takes.
struct SegmentLayout: Layout {
    var spacing: CGFloat = 0
    /// The width down to which a long option may be squeezed, and wrap between its words.
    let wrapWidth: CGFloat
    var isStacked: Bool = false

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let width = proposal.width ?? ideals(of: subviews).reduce(-spacing) { $0 + $1 + spacing }
        guard width.isFinite else {
            return CGSize(width: width, height: frames(of: subviews, in: 1e6).last?.maxY ?? 0)
        }
        return CGSize(width: max(width, 0), height: frames(of: subviews, in: width).last?.maxY ?? 0)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        for (subview, frame) in zip(subviews, frames(of: subviews, in: bounds.width)) {
            subview.place(
                at: CGPoint(x: bounds.minX + frame.minX, y: bounds.minY + frame.minY),
                proposal: ProposedViewSize(frame.size))
        }
    }

    private func ideals(of subviews: Subviews) -> [CGFloat] {
        subviews.map { $0.sizeThatFits(.unspecified).width }
    }

    private func frames(of subviews: Subviews, in width: CGFloat) -> [CGRect] {
        let ideals = ideals(of: subviews)
        let length = isStacked ? 1 : rowLength(for: ideals.map { min($0, wrapWidth) }, in: width)
        var frames: [CGRect] = []
        for first in stride(from: 0, to: ideals.count, by: length) {
            let row = first..<min(first + length, ideals.count)
            let shares = Self.shares(
                of: max(width - spacing * CGFloat(row.count - 1), 0), for: Array(ideals[row]))
            let heights = zip(row, shares).map {
                subviews[$0].sizeThatFits(ProposedViewSize(width: $1, height: nil)).height
            }
            var origin = CGPoint(x: 0, y: frames.last.map { $0.maxY + spacing } ?? 0)
            for share in shares {
                frames.append(CGRect(origin: origin, size: CGSize(width: share, height: heights.max() ?? 0)))
                origin.x += share + spacing
            }
        }
        return frames
    }

    /// How many options go in a row. Rows are kept even, so seven become four and three.
    private func rowLength(for needs: [CGFloat], in width: CGFloat) -> Int {
        let room = width + spacing + 0.01
        if needs.reduce(0, { $0 + $1 + spacing }) <= room { return max(needs.count, 1) }
        let fitting = room / ((needs.max() ?? 0) + spacing)
        let most = fitting >= 1 ? Int(min(fitting, CGFloat(needs.count))) : 1
        let rows = (needs.count + most - 1) / most
        return max((needs.count + rows - 1) / max(rows, 1), 1)
    }

    /// With room to spare, the narrow options are widened to one level. With too little, the wide ones are
    /// squeezed to one.
    private static func shares(of room: CGFloat, for ideals: [CGFloat]) -> [CGFloat] {
        let hasSpare = ideals.reduce(0, +) <= room
        var (left, count) = (room, CGFloat(ideals.count))
        for ideal in ideals.sorted(by: hasSpare ? (>) : (<)) where count > 1 {
            guard hasSpare ? ideal > left / count : ideal < left / count else { break }
            (left, count) = (left - ideal, count - 1)
        }
        return ideals.map { hasSpare ? max($0, left / count) : min($0, left / count) }
    }
}
