/// Blends rows of premultiplied pixels, four at a time. Weights run from 0 to 255.
///
/// All arithmetic is on integers, so a pixel comes out the same wherever its row starts and ends.
enum Blend {
    typealias Row = UnsafeMutablePointer<UInt32>

    static func fill(_ row: Row, count: Int, with color: UInt32) {
        for index: Int in 0..<count { row[index] = color }
    }

    /// Draws a row over another.
    static func over(_ row: Row, count: Int, source: UnsafePointer<UInt32>) {
        update(row, count) { index, below in Quad(source + index).over(below) }
    }

    /// Draws a row over another, each pixel at its own weight.
    static func over(_ row: Row, count: Int, source: UnsafePointer<UInt32>, weights: UnsafePointer<UInt16>) {
        update(row, count) { index, below in Quad(source + index).scaled(spread(weights + index)).over(below)
        }
    }

    /// Draws an opaque color over a row, each pixel at its own weight.
    static func tint(_ row: Row, count: Int, color: UInt32, weights: UnsafePointer<UInt16>) {
        let paint: Quad = Quad(repeating: color)
        update(row, count) { index, below in below.mixed(with: paint, spread(weights + index)) }
    }

    /// Like `tint`, but leaves alpha as it is.
    static func stain(_ row: Row, count: Int, color: UInt32, weights: UnsafePointer<UInt16>) {
        let paint: Quad = Quad(repeating: color)
        update(row, count) { index, below in
            below.mixed(with: paint.scaled(below.alpha), spread(weights + index))
        }
    }

    static func fade(_ row: Row, count: Int, by weight: UInt16) {
        update(row, count) { _, pixels in pixels.scaled(Lanes(repeating: weight)) }
    }

    static func fade(_ row: Row, count: Int, byAlphaOf mask: UnsafePointer<UInt32>) {
        update(row, count) { index, pixels in pixels.scaled(Quad(mask + index).alpha) }
    }

    @inline(__always)
    private static func update(_ row: Row, _ count: Int, _ body: (Int, Quad) -> Quad) {
        var index: Int = 0
        while index &+ 4 <= count {
            UnsafeMutableRawPointer(row + index).storeBytes(
                of: body(index, Quad(row + index)).words, as: SIMD4<UInt32>.self)
            index &+= 4
        }
        guard index < count else { return }
        let rest: SIMD4<UInt32> = body(index, Quad(row + index)).words
        for lane: Int in 0..<count - index { row[index &+ lane] = rest[lane] }
    }

    /// Four weights, each twice, to line up with a `Quad`.
    @inline(__always)
    private static func spread(_ weights: UnsafePointer<UInt16>) -> Lanes {
        let four: Lanes = UnsafeRawPointer(weights).loadUnaligned(as: Lanes.self)
        return Lanes(four[0], four[0], four[1], four[1], four[2], four[2], four[3], four[3])
    }
}

private typealias Lanes = SIMD8<UInt16>

/// Four pixels, with room to multiply each part.
private struct Quad {
    var blueRed: Lanes
    var greenAlpha: Lanes

    @inline(__always) var words: SIMD4<UInt32> {
        unsafeBitCast(blueRed | greenAlpha &<< 8, to: SIMD4<UInt32>.self)
    }

    @inline(__always) var alpha: Lanes {
        let parts: Lanes = greenAlpha
        return Lanes(parts[1], parts[1], parts[3], parts[3], parts[5], parts[5], parts[7], parts[7])
    }

    @inline(__always) func scaled(_ weight: Lanes) -> Quad {
        Quad(blueRed: Self.divided(blueRed &* weight), greenAlpha: Self.divided(greenAlpha &* weight))
    }

    @inline(__always) func mixed(with other: Quad, _ weight: Lanes) -> Quad {
        let rest: Lanes = weight ^ 255
        return Quad(
            blueRed: Self.divided(blueRed &* rest &+ other.blueRed &* weight),
            greenAlpha: Self.divided(greenAlpha &* rest &+ other.greenAlpha &* weight))
    }

    @inline(__always) func over(_ below: Quad) -> Quad {
        let rest: Quad = below.scaled(alpha ^ 255)
        return Quad(blueRed: blueRed &+ rest.blueRed, greenAlpha: greenAlpha &+ rest.greenAlpha)
    }

    /// Divides by 255 and rounds, exactly (Blinn, "Three Wrongs Make a Right").
    @inline(__always) private static func divided(_ product: Lanes) -> Lanes {
        let biased: Lanes = product &+ 128
        return (biased &+ biased &>> 8) &>> 8
    }
}

extension Quad {
    @inline(__always) init(packed: Lanes) {
        self.init(blueRed: packed & 255, greenAlpha: packed &>> 8)
    }

    @inline(__always) init(_ pixels: UnsafePointer<UInt32>) {
        self.init(packed: UnsafeRawPointer(pixels).loadUnaligned(as: Lanes.self))
    }

    @inline(__always) init(repeating color: UInt32) {
        self.init(packed: unsafeBitCast(SIMD4<UInt32>(repeating: color), to: Lanes.self))
    }
}
