import SwiftUI

/// Views in a line, of which one moves to a line of its own when they do not all fit unwrapped.
///
/// Unlike `ViewThatFits`, it holds each view once, so none loses its state.
struct SplitLine: Layout {
    /// The view that takes the spare width. Those after it keep to the trailing edge.
    let flexible: Int
    /// The view that moves down.
    let moved: Int

    private static var gap: CGFloat { 12 }

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        arrange(subviews, in: proposal.width).size
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        for (subview, frame) in zip(subviews, arrange(subviews, in: proposal.width).frames) {
            subview.place(
                at: CGPoint(x: bounds.minX + frame.minX, y: bounds.minY + frame.minY),
                proposal: ProposedViewSize(width: frame.width, height: nil))
        }
    }

    private func arrange(_ subviews: Subviews, in offer: CGFloat?) -> (size: CGSize, frames: [CGRect]) {
        var widths = subviews.map { $0.sizeThatFits(.unspecified).width }
        let shown = widths.indices.filter { widths[$0] > 0 }
        func length(of line: [Int]) -> CGFloat {
            max(line.reduce(-Self.gap) { $0 + widths[$1] + Self.gap }, 0)
        }
        let needed = length(of: shown)
        let room = offer.flatMap { $0.isFinite ? $0 : nil } ?? needed
        let width = shown.contains(flexible) ? room : min(room, needed)
        let lines = needed <= width ? [shown] : [shown.filter { $0 != moved }, shown.filter { $0 == moved }]

        var (frames, top) = (widths.map { _ in CGRect.zero }, CGFloat.zero)
        for line in lines where !line.isEmpty {
            let isLower = needed > width && line == [moved]
            let squeezed = length(of: line) > width ? line.last : nil
            if let stretched = isLower ? moved : line.first(where: { $0 == flexible }) ?? squeezed {
                widths[stretched] = max(widths[stretched] + width - length(of: line), 0)
            }
            let heights = line.map { subviews[$0].sizeThatFits(.init(width: widths[$0], height: nil)).height }
            let (height, spare) = (heights.max() ?? 0, width - length(of: line))
            var x = CGFloat.zero
            top += top > 0 ? Self.gap / 2 : 0
            for (index, own) in zip(line, heights) {
                frames[index] = CGRect(
                    x: x + (index > flexible ? spare : 0), y: top + (height - own) / 2, width: widths[index],
                    height: own)
                x += widths[index] + Self.gap
            }
            top += height
        }
        return (CGSize(width: width, height: top), frames)
    }
}
