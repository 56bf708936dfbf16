internal import CLanes
import Foundation

/// One channel of a picture on a grid of cells. Values are fixed point: an 8-bit level times 128.
struct Plane: Sendable {
    typealias Row = UnsafeMutablePointer<UInt16>

    static let full: UInt16 = 255 << 7

    let width: Int
    let height: Int
    /// The distance between rows, which leaves room to write each of them in whole vectors.
    let stride: Int
    private let values: Buffer<UInt16>

    /// Creates a plane whose values are not set.
    init(width: Int, height: Int) {
        self.width = width
        self.height = height
        stride = (width + 23) & ~15
        values = Buffer(count: stride * height)
    }

    func row(_ y: Int) -> Row {
        values.start + y &* stride
    }

    func clear(rows: Range<Int>) {
        memset(row(rows.lowerBound), 0, 2 * stride * rows.count)
    }
}

/// A Gaussian filter, cut off at three sigmas.
struct Kernel: Sendable {
    /// Weights in 65,536ths, from the center outward. The center's is halved, since it is added twice.
    private let weights: [SIMD8<UInt16>]

    var radius: Int { weights.count - 1 }

    static func radius(sigma: Double) -> Int {
        Int((3 * sigma).rounded(.up))
    }

    init(sigma: Double) {
        let curve = (0...Self.radius(sigma: sigma)).map {
            $0 == 0 ? 0.5 : exp(-Double($0 * $0) / (2 * sigma * sigma))
        }
        let total = 2 * curve.reduce(0, +)
        weights = curve.map { SIMD8(repeating: UInt16($0 / total * 65_536 + 0.5)) }
    }

    /// Filters a row of values whose neighbors lie `stride` apart. It writes a multiple of 16 values.
    func apply(to source: UnsafePointer<UInt16>, stride: Int, into result: Plane.Row, count: Int) {
        // Offsets the rounding down of each product, which loses a half on average.
        let bias = Lanes(repeating: UInt16(min(weights.count / 2, 12)))
        for index in Swift.stride(from: 0, to: count, by: 16) {
            var (first, second) = (bias, bias)
            var (before, after) = (source + index, source + index)
            for weight in weights {
                first &+= multipliedHigh(loadLanes(before) &+ loadLanes(after), weight)
                second &+= multipliedHigh(loadLanes(before + 8) &+ loadLanes(after + 8), weight)
                (before, after) = (before - stride, after + stride)
            }
            storeLanes(first, result + index)
            storeLanes(second, result + index + 8)
        }
    }
}
