/// The left or right side of a shape that no row or column crosses twice, from its top to its bottom.
///
/// Most of what casts a shadow is such a shape: a disc, a capsule or a rounded rectangle. Its coverage is
/// the area between two flanks, which takes an eighth of the time that Cairo needs for any outline.
struct Flank {
    private let points: [SIMD2<Float>]
    /// One for the flank that was drawn downward, and minus one for the other.
    private let winding: Float
    private var index: Int = 0

    /// The two flanks of a closed line of points.
    static func pair(around points: [SIMD2<Float>]) -> (Flank, Flank)? {
        guard let top = points.indices.min(by: { points[$0].y < points[$1].y }) else { return nil }
        let ring = Array(points[top...] + points[...top])
        guard let bottom = ring.indices.max(by: { ring[$0].y < ring[$1].y }) else { return nil }
        return (
            Flank(points: Array(ring[...bottom]), winding: 1),
            Flank(points: ring[bottom...].reversed(), winding: -1)
        )
    }

    /// Notes how the flank changes the coverage from each pixel of a row to the next, and returns the columns
    /// that it passes through. Rows must come in order.
    mutating func cross(row: Int, changes: UnsafeMutablePointer<Float>) -> Range<Int> {
        let (top, bottom) = (Float(row), Float(row + 1))
        var (first, last) = (Int.max, 0)
        while index + 1 < points.count, points[index].y < bottom {
            let (start, end) = (points[index], points[index + 1])
            let (from, to) = (max(start.y, top), min(end.y, bottom))
            if to > from {
                let slope = (end.x - start.x) / (end.y - start.y)
                let (one, other) = (start.x + (from - start.y) * slope, start.x + (to - start.y) * slope)
                let left = max(min(one, other), min(start.x, end.x))
                let right = max(min(max(one, other), max(start.x, end.x)), left)
                Self.add(left...right, height: (to - from) * winding, to: changes)
                (first, last) = (min(first, Int(left)), max(last, Int(right) + 1))
            }
            if end.y > bottom { break }
            index += 1
        }
        return min(first, last)..<last
    }

    /// A piece of edge covers the part of its own pixel that is to the right of it, and all of the later ones.
    private static func add(
        _ span: ClosedRange<Float>, height: Float, to changes: UnsafeMutablePointer<Float>
    ) {
        let (first, last) = (Int(span.lowerBound), Int(span.upperBound))
        for column in first...last {
            let (left, right) = (max(span.lowerBound, Float(column)), min(span.upperBound, Float(column + 1)))
            let part = first == last ? height : height * (right - left) / (span.upperBound - span.lowerBound)
            let outside = part * ((left + right) / 2 - Float(column))
            changes[column] += part - outside
            changes[column + 1] += outside
        }
    }
}
