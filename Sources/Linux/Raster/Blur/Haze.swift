import Foundation

/// A blurred picture on a coarse grid, and where that grid lies.
struct Haze: Hashable, Sendable {
    static let nothing: Haze = Haze(
        planes: Deferred { [Plane(width: 2, height: 2)] }, size: [2, 2], cell: .one, corner: .zero, sigma: 0)

    var planes: Deferred<[Plane]>
    /// The number of cells across and down.
    var size: SIMD2<Int>
    /// The size of a cell in pixels, in powers of two.
    var cell: SIMD2<Int>
    /// The top left of the first cell.
    var corner: SIMD2<Double>
    /// The smaller sigma of the blur, in pixels.
    var sigma: Double

    var bounds: PixelRect {
        PixelRect(
            covering: CGRect(
                x: corner.x, y: corner.y, width: Double(size.x * cell.x), height: Double(size.y * cell.y)))
    }
}

/// Reads one plane of a haze as rows of weights from 0 to 255, interpolating between its cells.
///
/// Each row of cells is stretched across once. A row of weights is then a mix of two stretched rows.
struct HazeReader {
    /// A row of cells at the width of the columns.
    private struct Stretched {
        let values: Plane.Row
        var index: Int = .min
        /// Outside these columns all weights round to zero.
        var shown: Range<Int> = 0..<0
    }

    private let plane: Plane
    private let columns: Range<Int>
    /// The place in cells of column and row zero, and the step to the next, with 32 bits of fraction.
    private let origin: SIMD2<Int>
    private let step: SIMD2<Int>
    private let gain: Int
    private let isInverted: Bool
    private let scratch: Buffer<UInt16>
    private var upper: Stretched
    private var lower: Stretched
    private var shares: (upper: UInt16, lower: UInt16) = (0, 0)

    /// Creates a reader whose columns and rows are `side` pixels apart, and whose weights reach `gain`.
    init(
        _ haze: Haze, plane: Int = 0, columns: Range<Int>, side: Int = 1, gain: UInt8 = 255,
        isInverted: Bool = false
    ) {
        self.plane = haze.planes.value[plane]
        self.columns = columns
        self.gain = Int(gain)
        self.isInverted = isInverted
        let place: SIMD2<Double> = (Double(side) / 2 - haze.corner) / SIMD2(haze.cell) - 0.5
        origin = SIMD2(Int(place.x * 0x1p32), Int(place.y * 0x1p32))
        step = SIMD2(repeating: side << 32) / haze.cell
        let stride: Int = columns.count + 128
        scratch = Buffer(count: 3 * stride)
        upper = Stretched(values: scratch.start + stride)
        lower = Stretched(values: scratch.start + 2 * stride)
    }

    /// Moves to a row, and returns the columns where its weights may be above zero, before any inverting.
    mutating func seek(_ y: Int) -> Range<Int> {
        let place: Int = origin.y + y * step.y
        let index: Int = place >> 32
        if upper.index != index {
            swap(&upper, &lower)
            if upper.index != index { upper = stretched(index, into: upper.values) }
            lower = stretched(index + 1, into: lower.values)
        }
        let total: Int = gain * 257
        let share: Int = ((place >> 16 & 0xFFFF) * total) >> 16
        shares = (UInt16(total - share), UInt16(share))
        if upper.shown.isEmpty { return lower.shown }
        if lower.shown.isEmpty { return upper.shown }
        return min(
            upper.shown.lowerBound, lower.shown.lowerBound)..<max(
                upper.shown.upperBound, lower.shown.upperBound)
    }

    /// The weights of some columns of the current row. They last until the next call.
    func weights(_ range: Range<Int>) -> UnsafePointer<UInt16> {
        let result: Plane.Row = scratch.start
        let above: Plane.Row = upper.values + (range.lowerBound - columns.lowerBound)
        let below: Plane.Row = lower.values + (range.lowerBound - columns.lowerBound)
        let (first, second): (UInt16, UInt16) = shares
        let most: UInt16 = UInt16(gain)
        // A whole number of vectors, so that no scalar loop is left to finish the row.
        let count: Int = (range.count + 15) & ~15
        for x: Int in 0..<count {
            result[x] = min((scaled(above[x], by: first) &+ scaled(below[x], by: second) &+ 64) &>> 7, most)
        }
        if isInverted {
            for x: Int in 0..<count { result[x] = most &- result[x] }
        }
        return UnsafePointer(result)
    }

    private func stretched(_ index: Int, into values: Plane.Row) -> Stretched {
        values.update(repeating: 0, count: columns.count)
        let none: Stretched = Stretched(values: values, index: index, shown: columns.prefix(0))
        guard index >= 0, index < plane.height else { return none }
        let cells: Plane.Row = plane.row(index)
        let faintest: UInt16 = UInt16(64 * 255 / max(gain, 1))
        var (first, last): (Int, Int) = (1, plane.width - 2)
        while first <= last, cells[first] < faintest { first += 1 }
        while first <= last, cells[last] < faintest { last -= 1 }

        let inside: Range<Int> = self.columns(fromCell: 0, to: plane.width - 1)
        var place: Int = origin.x + inside.lowerBound * step.x
        let result: Plane.Row = values + (inside.lowerBound - columns.lowerBound)
        for x: Int in 0..<inside.count {
            let share: Int = place &>> 16 & 0xFFFF
            let left: Int = Int(cells[place &>> 32])
            result[x] = UInt16(
                truncatingIfNeeded: left &+ ((Int(cells[place &>> 32 &+ 1]) &- left) &* share) &>> 16)
            place &+= step.x
        }
        return Stretched(
            values: values, index: index,
            shown: first > last ? none.shown : self.columns(fromCell: first - 1, to: last + 1))
    }

    /// The columns from the center of one cell up to that of another.
    private func columns(fromCell first: Int, to last: Int) -> Range<Int> {
        func column(_ cell: Int) -> Int {
            (cell << 32 - origin.x + step.x - 1) >> step.x.trailingZeroBitCount
        }
        return (column(first)..<column(last)).clamped(to: columns)
    }
}
