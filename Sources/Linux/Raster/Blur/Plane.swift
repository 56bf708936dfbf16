import Foundation

/// One channel of a picture on a grid of cells, in 128ths of a level.
struct Plane: Sendable {
    typealias Row = UnsafeMutablePointer<UInt16>

    static let full: UInt16 = 255 << 7

    let width: Int
    let height: Int
    private let values: Buffer<UInt16>

    /// Creates a plane of zeros.
    init(width: Int, height: Int) {
        self.width = width
        self.height = height
        values = Buffer(zeros: width * height)
    }

    func row(_ y: Int) -> Row {
        values.start + y &* width
    }
}

/// A value times a fraction in 65,536ths. Vectorized, this is one instruction.
@inline(__always)
func scaled(_ value: UInt16, by fraction: UInt16) -> UInt16 {
    UInt16(truncatingIfNeeded: (UInt32(value) &* UInt32(fraction)) &>> 16)
}

/// A symmetric filter.
struct Kernel: Sendable {
    /// In 65,536ths, from the center outward. The center's is halved, as it is taken from both sides.
    private let weights: [UInt16]

    var radius: Int { weights.count - 1 }

    static func radius(sigma: Double) -> Int {
        Int((3 * sigma).rounded(.up))
    }

    /// Creates a Gaussian, cut off at three sigmas.
    init(sigma: Double) {
        let curve: [Double] = (0...Self.radius(sigma: sigma)).map {
            $0 == 0 ? 0.5 : exp(-Double($0 * $0) / (2 * sigma * sigma))
        }
        let total: Double = 2 * curve.reduce(0, +)
        weights = curve.map { UInt16($0 / total * 65_536 + 0.5) }
    }

    /// Filters a row of values whose neighbors lie `stride` apart, as far as `radius` of them each way.
    func apply(to source: UnsafePointer<UInt16>, stride: Int, into result: Plane.Row, count: Int) {
        // Each product is rounded down, by a half on average.
        let bias: UInt16 = UInt16(min(weights.count / 2, 24))
        for index: Int in 0..<count { result[index] = bias }
        for (distance, weight): (Int, UInt16) in weights.enumerated() {
            let before: UnsafePointer<UInt16> = source - distance * stride
            let after: UnsafePointer<UInt16> = source + distance * stride
            for index: Int in 0..<count {
                result[index] &+= scaled(before[index] &+ after[index], by: weight)
            }
        }
    }
}
