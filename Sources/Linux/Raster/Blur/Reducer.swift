/// Paints steps and averages their picture over squares of pixels.
struct Reducer: Sendable {
    /// Steps that are painted at full size.
    let sharp: [Step]
    /// Glows that are sampled once to a square. Alpha does not depend on order, so they can come last.
    let smooth: [Step]
    /// The side of a square in pixels, a power of two up to 16.
    let side: Int
    let planeCount: Int

    /// Writes each row of each plane of some cells into `line`, and calls the body with its plane and row.
    ///
    /// A cell is one square or, if halved, two each way under a 1-3-3-1 filter. A plain average would move
    /// a thin line to the middle of its cell.
    func forEachRow(of cells: PixelRect, isHalved: Bool, into line: Plane.Row, _ body: (Int, Int) -> Void) {
        let squares: PixelRect = isHalved ? cells.magnified(by: 2).outset(x: 1, y: 1) : cells
        let picture: Surface = Surface(
            bounds: covering(sharp.bounds).intersection(squares).magnified(by: side))
        if !picture.bounds.isEmpty { picture.paint(sharp) }
        let merged: Buffer<UInt32> = Buffer(count: cells.width + 1)

        for index: Int in 0..<planeCount {
            let plane: Plane = Plane(width: squares.width, height: squares.height)
            average(picture, shift: UInt32(24 - 8 * index), into: plane, squares: squares)
            for step: Step in smooth { add(step, to: plane, squares: squares) }
            for y: Int in 0..<cells.height {
                if isHalved {
                    halve(
                        plane.row(2 * y), stride: plane.width, scratch: merged.start, into: line,
                        count: cells.width)
                } else {
                    line.update(from: plane.row(y), count: cells.width)
                }
                body(index, cells.minY + y)
            }
        }
    }

    /// The squares that hold some pixels.
    private func covering(_ rect: PixelRect) -> PixelRect {
        let shift: Int = side.trailingZeroBitCount
        return PixelRect(
            minX: rect.minX >> shift, minY: rect.minY >> shift, maxX: (rect.maxX + side - 1) >> shift,
            maxY: (rect.maxY + side - 1) >> shift)
    }

    private func average(_ picture: Surface, shift: UInt32, into plane: Plane, squares: PixelRect) {
        guard !picture.bounds.isEmpty else { return }
        let painted: PixelRect = covering(picture.bounds)
        let width: Int = picture.bounds.width
        let scratch: Buffer<UInt32> = Buffer(count: width)
        let sums: UnsafeMutablePointer<UInt32> = scratch.start
        let divisor: UInt32 = UInt32(2 * side.trailingZeroBitCount)
        for y: Int in painted.rows {
            Blend.fill(sums, count: width, with: 0)
            for line: Int in y * side..<(y + 1) * side {
                let pixels: UnsafeMutablePointer<UInt32> = picture.row(line)
                for x: Int in 0..<width { sums[x] &+= pixels[x] &>> shift & 255 }
            }
            var count: Int = width
            while count > painted.width {
                count /= 2
                for x: Int in 0..<count { sums[x] = sums[2 &* x] &+ sums[2 &* x &+ 1] }
            }
            let row: Plane.Row = plane.row(y - squares.minY) + (painted.minX - squares.minX)
            for x: Int in 0..<count { row[x] = UInt16(truncatingIfNeeded: (sums[x] &<< 7) &>> divisor) }
        }
    }

    private func add(_ step: Step, to plane: Plane, squares: PixelRect) {
        let area: PixelRect = covering(step.bounds).intersection(squares)
        guard !area.isEmpty, case .glow(var haze, let color) = step.kind else { return }
        haze.corner += SIMD2(Double(step.x), Double(step.y))
        var reader: HazeReader = HazeReader(haze, columns: area.columns, side: side, gain: color.alpha)
        /// How much of a square's side lies inside the step's bounds, which a clip may have cut.
        func share(of square: Int, in range: Range<Int>) -> UInt16 {
            UInt16((square * side..<(square + 1) * side).clamped(to: range).count * 256 / side)
        }
        for y: Int in area.rows {
            let columns: Range<Int> = reader.seek(y)
            guard !columns.isEmpty else { continue }
            let weights: Plane.Row = UnsafeMutablePointer(mutating: reader.weights(columns))
            let last: Int = columns.count - 1
            weights[0] = weights[0] * share(of: columns.lowerBound, in: step.bounds.columns) / 256
            if last > 0 {
                weights[last] =
                    weights[last] * share(of: columns.upperBound - 1, in: step.bounds.columns) / 256
            }
            let height: UInt16 = share(of: y, in: step.bounds.rows)
            let row: Plane.Row = plane.row(y - squares.minY) + (columns.lowerBound - squares.minX)
            for x: Int in 0...last {
                let weight: UInt16 = weights[x] &* height
                row[x] &+= scaled(Plane.full &- row[x], by: weight &+ weight &>> 8)
            }
        }
    }

    /// Filters four rows down to one of half the length.
    private func halve(
        _ rows: Plane.Row, stride: Int, scratch: UnsafeMutablePointer<UInt32>, into line: Plane.Row,
        count: Int
    ) {
        @inline(__always) func filter(_ a: UInt16, _ b: UInt16, _ c: UInt16, _ d: UInt16) -> UInt16 {
            (a &+ d) &>> 3 &+ scaled(b &+ c, by: 24_576)
        }
        let (second, third, fourth): (Plane.Row, Plane.Row, Plane.Row) = (
            rows + stride, rows + 2 * stride, rows + 3 * stride
        )
        scratch.withMemoryRebound(to: UInt16.self, capacity: stride) { merged in
            for x: Int in 0..<stride { merged[x] = filter(rows[x], second[x], third[x], fourth[x]) }
        }
        for x: Int in 0..<count {
            let (left, right): (UInt32, UInt32) = (scratch[x], scratch[x &+ 1])
            let sum: UInt32 = left & 0xFFFF &+ right &>> 16 &+ 3 &* (left &>> 16 &+ right & 0xFFFF)
            line[x] = UInt16(truncatingIfNeeded: (sum &+ 4) &>> 3)
        }
    }
}

extension PixelRect {
    fileprivate func magnified(by factor: Int) -> PixelRect {
        PixelRect(minX: minX * factor, minY: minY * factor, maxX: maxX * factor, maxY: maxY * factor)
    }
}
