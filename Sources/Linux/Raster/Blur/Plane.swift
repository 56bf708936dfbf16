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
    /// Where the plane starts in `values`.
    private let offset: Int

    /// Creates planes whose values are not set. They share one block of memory.
    static func make(_ count: Int, width: Int, height: Int) -> [Plane] {
        let stride = (width + 47) & ~31
        let values = Buffer<UInt16>(count: count * stride * height)
        return (0..<count).map {
            Plane(width: width, height: height, stride: stride, values: values, offset: $0 * stride * height)
        }
    }

    func row(_ y: Int) -> Row {
        values.start + (offset &+ y &* stride)
    }

    func clear(rows: Range<Int>) {
        memset(row(rows.lowerBound), 0, 2 * stride * rows.count)
    }
}

/// A Gaussian filter, cut off at three sigmas.
struct Kernel: Sendable {
    /// Weights in 65,536ths, from the center outward. The center's is halved, since it is added twice.
    private let weights: [SIMD16<UInt16>]

    var radius: Int { weights.count - 1 }

    static func radius(sigma: Double) -> Int {
        Int((3 * sigma).rounded(.up))
    }

    init(sigma: Double) {
        let curve = (0...Self.radius(sigma: sigma)).map {
            $0 == 0 ? 0.5 : exp(-Double($0 * $0) / (2 * sigma * sigma))
        }
        let total = 2 * curve.reduce(0, +)
        weights = curve.map { SIMD16(repeating: UInt16($0 / total * 65_536 + 0.5)) }
    }

    /// Filters a row of values whose neighbors lie `stride` apart. It writes a multiple of 32 values.
    func apply(to source: UnsafePointer<UInt16>, stride: Int, into result: Plane.Row, count: Int) {
        filterRow(source, stride, weights, weights.count, result, count)
    }
}
