internal import CLanes

/// Blends rows of premultiplied pixels, four to a vector. Weights run from 0 to 255.
///
/// All arithmetic is on integers, so a pixel comes out the same wherever its row starts and ends. Up to eight
/// values past the end of a row are read, and none is written.
enum Blend {
    typealias Row = UnsafeMutablePointer<UInt32>

    static func fill(_ row: Row, count: Int, with color: UInt32) {
        for index in 0..<count { row[index] = color }
    }

    /// Draws a row over another.
    static func over(_ row: Row, count: Int, source: UnsafePointer<UInt32>) {
        update(row, count) { index, below, _ in Quad(source + index).over(below) }
    }

    /// Draws a row over another, each pixel at its own weight.
    static func over(_ row: Row, count: Int, source: UnsafePointer<UInt32>, weights: UnsafePointer<UInt8>) {
        update(row, count, weights: { loadBytes(weights + $0) }) { index, below, weight in
            Quad(source + index).scaled(weight).over(below)
        }
    }

    /// Draws an opaque color over a row, each pixel at its own weight.
    static func tint(_ row: Row, count: Int, color: UInt32, weights: Weights) {
        let paint = Quad(repeating: color)
        update(row, count, weights: weights.lanes) { _, below, weight in below.mixed(with: paint, weight) }
    }

    /// Paints an inner shadow: like `tint`, but keeps the row's alpha, and inverts each
    /// weight to `most - weight`.
    static func stain(_ row: Row, count: Int, color: UInt32, weights: Weights, most: UInt8) {
        let paint = Quad(repeating: color)
        let full = Lanes(repeating: UInt16(most))
        update(row, count, weights: { full &- weights.lanes(at: $0) }) { _, below, weight in
            below.mixed(with: paint.scaled(below.alpha), weight)
        }
    }

    /// Draws a row that is given as its alpha, red, green and blue over another.
    static func over(_ row: Row, count: Int, planes: (Weights, Weights, Weights, Weights), scratch: Row) {
        for index in stride(from: 0, to: count, by: 8) {
            let high = shiftedLeft(planes.0.lanes(at: index), 8) &+ planes.1.lanes(at: index)
            let low = shiftedLeft(planes.2.lanes(at: index), 8) &+ planes.3.lanes(at: index)
            storeLanes(zippedLow(low, high), scratch + index)
            storeLanes(zippedHigh(low, high), scratch + index + 4)
        }
        over(row, count: count, source: scratch)
    }

    static func fade(_ row: Row, count: Int, by weight: UInt8) {
        update(row, count) { _, pixels, _ in pixels.scaled(Lanes(repeating: UInt16(weight))) }
    }

    static func fade(_ row: Row, count: Int, byAlphaOf mask: UnsafePointer<UInt32>) {
        update(row, count) { index, pixels, _ in pixels.scaled(Quad(mask + index).alpha) }
    }

    /// Replaces each four pixels with what the body makes of their index, themselves and their weights.
    @inline(__always)
    private static func update(
        _ row: Row, _ count: Int, weights: (Int) -> Lanes = { _ in .zero }, _ body: (Int, Quad, Lanes) -> Quad
    ) {
        var index = 0
        while index < count {
            let eight = weights(index)
            let first = body(index, Quad(row + index), zippedLow(eight, eight)).packed
            let second = body(index &+ 4, Quad(row + index + 4), zippedHigh(eight, eight)).packed
            guard index &+ 8 <= count else {
                return store(first, second, at: row + index, count: count &- index)
            }
            storeLanes(first, row + index)
            storeLanes(second, row + index + 4)
            index &+= 8
        }
    }

    /// Stores fewer than eight pixels.
    @inline(__always)
    private static func store(_ first: Lanes, _ second: Lanes, at row: Row, count: Int) {
        if count >= 4 { storeLanes(first, row) }
        let rest = unsafeBitCast(count >= 4 ? second : first, to: SIMD4<UInt32>.self)
        let end = row + (count & 4)
        if count & 3 > 0 { end[0] = rest[0] }
        if count & 3 > 1 { end[1] = rest[1] }
        if count & 3 > 2 { end[2] = rest[2] }
    }
}

/// A row of blend weights, interpolated between two rows of a blurred channel.
struct Weights {
    var above: UnsafePointer<UInt16>
    var below: UnsafePointer<UInt16>
    /// In 65,536ths.
    var aboveShare: UInt16
    var belowShare: UInt16

    @inline(__always)
    func lanes(at index: Int) -> SIMD8<UInt16> {
        let mix =
            multipliedHigh(loadLanes(above + index), Lanes(repeating: aboveShare))
            &+ multipliedHigh(loadLanes(below + index), Lanes(repeating: belowShare))
        return shiftedRight(mix &+ Lanes(repeating: 64), 7)
    }
}

/// Four pixels, with each channel widened to 16 bits so that products fit.
private struct Quad {
    var blueRed: Lanes
    var greenAlpha: Lanes

    var packed: Lanes { blueRed &+ shiftedLeft(greenAlpha, 8) }
    var alpha: Lanes { oddLanesDoubled(greenAlpha) }

    func scaled(_ weight: Lanes) -> Quad {
        Quad(blueRed: Self.divided(blueRed &* weight), greenAlpha: Self.divided(greenAlpha &* weight))
    }

    func mixed(with other: Quad, _ weight: Lanes) -> Quad {
        let rest = Lanes(repeating: 255) &- weight
        return Quad(
            blueRed: Self.divided(blueRed &* rest &+ other.blueRed &* weight),
            greenAlpha: Self.divided(greenAlpha &* rest &+ other.greenAlpha &* weight))
    }

    func over(_ below: Quad) -> Quad {
        let rest = below.scaled(Lanes(repeating: 255) &- alpha)
        return Quad(blueRed: blueRed &+ rest.blueRed, greenAlpha: greenAlpha &+ rest.greenAlpha)
    }

    /// Divides a product of two levels by 255, and rounds exactly.
    private static func divided(_ product: Lanes) -> Lanes {
        multipliedHigh(product &+ Lanes(repeating: 128), Lanes(repeating: 257))
    }
}

extension Quad {
    init(packed: Lanes) {
        self.init(blueRed: shiftedRight(shiftedLeft(packed, 8), 8), greenAlpha: shiftedRight(packed, 8))
    }

    init(_ pixels: UnsafePointer<UInt32>) {
        self.init(packed: loadLanes(pixels))
    }

    init(repeating color: UInt32) {
        self.init(packed: unsafeBitCast(SIMD4<UInt32>(repeating: color), to: Lanes.self))
    }
}
