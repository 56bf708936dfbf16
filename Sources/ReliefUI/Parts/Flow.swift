import SwiftUI

/// Views in lines from the leading edge, as words are in a paragraph.
struct Flow: Layout {
    let spacing: CGFloat

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        frames(of: subviews, width: proposal.width).reduce(CGRect.zero) { $0.union($1) }.size
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        for (subview, frame) in zip(subviews, frames(of: subviews, width: proposal.width)) {
            subview.place(
                at: CGPoint(x: bounds.minX + frame.minX, y: bounds.minY + frame.minY),
                proposal: ProposedViewSize(width: proposal.width, height: nil))
        }
    }

    private func frames(of subviews: Subviews, width: CGFloat?) -> [CGRect] {
        var (next, bottom) = (CGPoint.zero, CGFloat.zero)
        return subviews.map { subview in
            let size = subview.sizeThatFits(ProposedViewSize(width: width, height: nil))
            if next.x > 0, next.x + size.width > width ?? .infinity {
                next = CGPoint(x: 0, y: bottom + spacing)
            }
            defer { (next.x, bottom) = (next.x + size.width + spacing, max(bottom, next.y + size.height)) }
            return CGRect(origin: next, size: size)
        }
    }
}
