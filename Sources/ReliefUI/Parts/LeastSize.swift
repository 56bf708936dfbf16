import SwiftUI

/// Centers a view in a frame of at least some size.
///
/// A `frame` with only a minimum would do, but it also shrinks to the room on offer, and lets its view spill out.
struct LeastSize: Layout {
    let width: CGFloat
    let height: CGFloat

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let size = subviews.first?.sizeThatFits(offer(proposal)) ?? .zero
        return CGSize(width: max(size.width, width), height: max(size.height, height))
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        subviews.first?.place(
            at: CGPoint(x: bounds.midX, y: bounds.midY), anchor: .center, proposal: offer(proposal))
    }

    private func offer(_ proposal: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(
            width: proposal.width.map { max($0, width) }, height: proposal.height.map { max($0, height) })
    }
}

extension View {
    func leastSize(width: CGFloat, height: CGFloat) -> some View {
        LeastSize(width: width, height: height) { self }
    }
}
