import SwiftUI

/// Where things are on a dial.
struct DialGeometry {
    let side: CGFloat
    let thumb: CGFloat
    let arc: Arc

    init(side: CGFloat, scale: CGFloat) {
        self.side = side
        thumb = min(max(side * 0.125, 26) * scale, Metrics.target - 2)
        arc = Arc(start: -135, end: 135, thickness: thumb / 2)
    }

    var margin: CGFloat { (thumb - arc.thickness) / 2 }
    var knob: CGFloat { max(side - 2 * thumb - side * 0.08, 0) }

    func angle(at fraction: Double) -> Double { arc.start + (arc.end - arc.start) * fraction }

    func point(at fraction: Double) -> CGPoint {
        arc.point(
            at: angle(at: fraction),
            in: CGRect(x: margin, y: margin, width: side - 2 * margin, height: side - 2 * margin))
    }

    /// The place that a point aims at, or `nil` near the center, where the angle means little.
    func fraction(at point: CGPoint) -> Double? {
        let (x, y) = (Double(point.x - side / 2), Double(point.y - side / 2))
        guard hypot(x, y) > Double(side) * 0.2 else { return nil }
        let degrees = Angle(radians: atan2(x, -y)).degrees
        return ((degrees - arc.start) / (arc.end - arc.start)).usableFraction
    }
}
