import DisplayList
import Foundation

/// A ramp cut into equal parts, with one more entry at each end for what lies beyond it.
struct ColorTable: Hashable, Sendable {
    let ramp: Ramp
    let count: Int

    /// Takes four entries to a pixel, so that a hard stop lands within an eighth of one.
    init(_ ramp: Ramp, length: Double) {
        self.ramp = ramp
        count = 2 << Int(log2((4 * length).limited(to: 128...16_383)))
    }

    /// The premultiplied colors.
    func colors() -> [UInt32] {
        let stops: [Ramp.Stop] = ramp.stops
        let mixable: [SIMD4<Double>] = stops.map { coordinates(of: $0.color) }
        var next: Int = 0
        return (0..<count + 2).map { index in
            let place: Double =
                index == 0 ? -.leastNormalMagnitude : min((Double(index) - 0.5) / Double(count), 1)
            while next < stops.count, stops[next].location <= place { next += 1 }
            guard next > 0, next < stops.count else {
                return Pixel(stops[max(next - 1, 0)].color).premultiplied
            }
            let fraction: Double =
                (place - stops[next - 1].location) / (stops[next].location - stops[next - 1].location)
            return word(from: mixable[next - 1] + (mixable[next] - mixable[next - 1]) * fraction)
        }
    }

    // Oklab is a linear map of the cube roots of cone responses, so mixing those roots is mixing in Oklab.
    // The matrices are Björn Ottosson's, from "A perceptual color space for image processing".

    /// The color in the ramp's space, premultiplied.
    private func coordinates(of color: RGBA) -> SIMD4<Double> {
        var parts: [Double] = [color.red, color.green, color.blue].map { $0.limited(to: 0...1) }
        if ramp.space == .oklab {
            let light: [Double] = parts.map { $0 <= 0.04045 ? $0 / 12.92 : pow(($0 + 0.055) / 1.055, 2.4) }
            let rgb: SIMD3<Double> = SIMD3(light)
            parts = [
                cbrt((rgb * SIMD3(0.412_221_470_8, 0.536_332_536_3, 0.051_445_992_9)).sum()),
                cbrt((rgb * SIMD3(0.211_903_498_2, 0.680_699_545_1, 0.107_396_956_6)).sum()),
                cbrt((rgb * SIMD3(0.088_302_461_9, 0.281_718_837_6, 0.629_978_700_5)).sum()),
            ]
        }
        return SIMD4(parts + [1]) * color.alpha.limited(to: 0...1)
    }

    private func word(from coordinates: SIMD4<Double>) -> UInt32 {
        let alpha: Double = coordinates.w
        guard alpha > 0 else { return 0 }
        var parts: SIMD3<Double> = SIMD3(coordinates.x, coordinates.y, coordinates.z) / alpha
        if ramp.space == .oklab {
            let cones: SIMD3<Double> = parts * parts * parts
            func encoded(_ row: SIMD3<Double>) -> Double {
                let light: Float = Float((cones * row).sum())
                return Double(light <= 0.003_130_8 ? light * 12.92 : 1.055 * powf(light, 1 / 2.4) - 0.055)
            }
            parts = SIMD3(
                encoded(SIMD3(4.076_741_662_1, -3.307_711_591_3, 0.230_969_929_2)),
                encoded(SIMD3(-1.268_438_004_6, 2.609_757_401_1, -0.341_319_396_5)),
                encoded(SIMD3(-0.004_196_086_3, -0.703_418_614_7, 1.707_614_701_0)))
        }
        func level(_ part: Double) -> UInt32 { UInt32(UInt8(level: min(part, 1) * alpha)) }
        return level(1) << 24 | level(parts.x) << 16 | level(parts.y) << 8 | level(parts.z)
    }
}

extension UInt8 {
    /// The nearest 8-bit level to a number from 0 to 1.
    init(level: Double) {
        self.init(level.limited(to: 0...1) * 255 + 0.5)
    }
}

extension Pixel {
    init(_ color: RGBA) {
        self.init(
            red: UInt8(level: color.red), green: UInt8(level: color.green), blue: UInt8(level: color.blue),
            alpha: UInt8(level: color.alpha))
    }

    var opaque: Pixel { Pixel(red: red, green: green, blue: blue) }
}
