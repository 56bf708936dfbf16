import SwiftUI

/// A band along the edge of a circle, with round ends. Angles are degrees, clockwise from the top.
struct Arc: InsettableShape {
    var start: Double
    var end: Double
    let thickness: CGFloat
    var amount: CGFloat = 0

    nonisolated var animatableData: AnimatablePair<Double, Double> {
        get { AnimatablePair(start, end) }
        set { (start, end) = (newValue.first, newValue.second) }
    }

    // Clocks and dials turn the same way in every language.
    nonisolated var layoutDirectionBehavior: LayoutDirectionBehavior { .fixed }

    nonisolated func inset(by amount: CGFloat) -> Arc {
        Arc(start: start, end: end, thickness: thickness, amount: self.amount + amount)
    }

    /// The point at an angle, in the middle of the band.
    nonisolated func point(at degrees: Double, in rect: CGRect) -> CGPoint {
        let radius = (min(rect.width, rect.height) - thickness) / 2
        let radians = degrees * .pi / 180
        return CGPoint(
            x: rect.midX + radius * CGFloat(sin(radians)), y: rect.midY - radius * CGFloat(cos(radians)))
    }

    nonisolated func path(in rect: CGRect) -> Path {
        let radius = (min(rect.width, rect.height) - thickness) / 2
        let half = thickness / 2 - amount
        let center = CGPoint(x: rect.midX, y: rect.midY)
        var path = Path()
        guard radius > half, half > 0, end > start else { return path }

        func turn(about center: CGPoint, radius: CGFloat, from: Double, to: Double) {
            path.addArc(
                center: center, radius: radius, startAngle: .degrees(from - 90), endAngle: .degrees(to - 90),
                clockwise: to < from)
        }
        if end - start >= 360 {
            turn(about: center, radius: radius + half, from: 0, to: 180)
            turn(about: center, radius: radius + half, from: 180, to: 360)
            path.closeSubpath()
            path.move(to: CGPoint(x: center.x, y: center.y - radius + half))
            turn(about: center, radius: radius - half, from: 360, to: 180)
            turn(about: center, radius: radius - half, from: 180, to: 0)
        } else {
            turn(about: center, radius: radius + half, from: start, to: end)
            turn(about: point(at: end, in: rect), radius: half, from: end, to: end + 180)
            turn(about: center, radius: radius - half, from: end, to: start)
            turn(about: point(at: start, in: rect), radius: half, from: start + 180, to: start + 360)
        }
        path.closeSubpath()
        return path
    }
}
