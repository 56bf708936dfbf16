import SwiftUI

/// Any shape, inset and already mirrored for the layout direction.
struct InsetOutline: Shape {
    let base: any Shape
    let direction: LayoutDirection
    var amount: CGFloat = 0

    nonisolated var layoutDirectionBehavior: LayoutDirectionBehavior { .fixed }

    func inset(by amount: CGFloat) -> InsetOutline {
        InsetOutline(base: base, direction: direction, amount: self.amount + amount)
    }

    nonisolated func path(in rect: CGRect) -> Path {
        guard rect.width > 2 * amount, rect.height > 2 * amount else { return Path() }
        let path = unmirroredPath(in: rect)
        guard base.layoutDirectionBehavior == LayoutDirectionBehavior.mirrors(in: direction) else {
            return path
        }
        return path.applying(CGAffineTransform(a: -1, b: 0, c: 0, d: 1, tx: rect.minX + rect.maxX, ty: 0))
    }

    nonisolated private func unmirroredPath(in rect: CGRect) -> Path {
        guard amount != 0 else { return base.path(in: rect) }
        guard let insettable = base as? any InsettableShape else {
            return base.path(in: rect.insetBy(dx: amount, dy: amount))
        }
        return Self.path(of: insettable, insetBy: amount, in: rect)
    }

    nonisolated private static func path<S: InsettableShape>(
        of shape: S, insetBy amount: CGFloat, in rect: CGRect
    ) -> Path {
        shape.inset(by: amount).path(in: rect)
    }
}
