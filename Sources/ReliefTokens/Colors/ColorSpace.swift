import Foundation
import ReliefCore

/// The spaces of CSS Color 4, under the names that CSS and design tokens share.
enum ColorSpace: String, CaseIterable {
    case srgb, hsl, hwb, lab, lch, oklab, oklch, rec2020
    case srgbLinear = "srgb-linear"
    case displayP3 = "display-p3"
    case displayP3Linear = "display-p3-linear"
    case a98 = "a98-rgb"
    case prophoto = "prophoto-rgb"
    case xyzD65 = "xyz-d65"
    case xyzD50 = "xyz-d50"

    /// Converts three components, on the scales of CSS's plain numbers, without clipping.
    func color(_ x: Double, _ y: Double, _ z: Double, alpha: Double) throws(ReadError) -> SRGB {
        var color = opaque(x, y, z)
        guard (color.red + color.green + color.blue).isFinite else {
            throw ReadError("The numbers are too large to make a color.")
        }
        color.alpha = alpha.clamped(to: 0...1)
        return color
    }

    /// Throws for components on another scale, such as bytes, which would otherwise silently turn white.
    func check(_ components: [Double]) throws(ReadError) {
        let ranges: [ClosedRange<Double>]? =
            switch self {
            case .hsl, .hwb: [0...360, 0...100, 0...100]
            case .lab: [0...100, -200...200, -200...200]
            case .lch: [0...100, 0...250, 0...360]
            case .oklab: [0...1, -1...1, -1...1]
            case .oklch: [0...1, 0...1, 0...360]
            default: nil
            }
        guard let ranges else {
            // A share a little out of range is a wide color.
            guard let byte = components.first(where: { abs($0) >= 2 }) else { return }
            throw ReadError(
                "Components in \(rawValue) run from 0 to 1, and one is \(byte.text). Divide bytes by 255.")
        }
        // Tools leave a rounding error at the ends.
        for (value, range) in zip(components, ranges) where abs(value - value.clamped(to: range)) > 0.001 {
            throw ReadError(
                "The \(rawValue) component \(value.text) is outside its range of \(range.lowerBound.text) to \(range.upperBound.text)."
            )
        }
    }

    private func opaque(_ x: Double, _ y: Double, _ z: Double) -> SRGB {
        switch self {
        case .srgb: SRGB(red: x, green: y, blue: z)
        case .srgbLinear: SRGB(LinearRGB(red: x, green: y, blue: z))
        case .hsl: SRGB(HSL(hue: x, saturation: max(y, 0) / 100, lightness: z / 100)).clipped
        case .hwb: Self.hwb(hue: x, white: y / 100, black: z / 100).clipped
        case .lab: Self.lab(x.clamped(to: 0...100), y, z)
        case .lch:
            Self.lab(x.clamped(to: 0...100), max(y, 0) * cos(z * .pi / 180), max(y, 0) * sin(z * .pi / 180))
        case .oklab: SRGB(OKLab(lightness: x.clamped(to: 0...1), a: y, b: z))
        case .oklch: SRGB(OKLCH(lightness: x.clamped(to: 0...1), chroma: max(y, 0), hue: z))
        case .displayP3: Matrix.displayP3.color([x, y, z].map(LinearRGB.decode))
        case .displayP3Linear: Matrix.displayP3.color([x, y, z])
        case .a98: Matrix.a98.color([x, y, z].map { Self.power($0, 563 / 256) })
        case .rec2020: Matrix.rec2020.color([x, y, z].map { Self.power($0, 2.4) })
        case .prophoto:
            Matrix.prophoto.color([x, y, z].map { abs($0) <= 1 / 32 ? $0 / 16 : Self.power($0, 1.8) })
        case .xyzD65: Matrix.xyzD65.color([x, y, z])
        case .xyzD50: Matrix.xyzD50.color([x, y, z])
        }
    }

    private static func power(_ value: Double, _ exponent: Double) -> Double {
        copysign(pow(abs(value), exponent), value)
    }

    private static func hwb(hue: Double, white: Double, black: Double) -> SRGB {
        let share = white + black
        let pure = SRGB(HSL(hue: hue, saturation: 1, lightness: 0.5))
        func part(_ value: Double) -> Double { share >= 1 ? white / share : value * (1 - share) + white }
        return SRGB(red: part(pure.red), green: part(pure.green), blue: part(pure.blue))
    }

    // Each axis of CIE Lab undoes the same curve as L* does. The factors are the D50 white.
    private static func lab(_ lightness: Double, _ a: Double, _ b: Double) -> SRGB {
        Matrix.xyzD50.color([
            Lightness.luminance(of: lightness + a * 116 / 500) * 0.96429568,
            Lightness.luminance(of: lightness),
            Lightness.luminance(of: lightness - b * 116 / 200) * 0.82510460,
        ])
    }
}

/// A conversion from a linear space to linear sRGB, with Bradford adaptation where the whites differ.
private struct Matrix {
    let red: [Double]
    let green: [Double]
    let blue: [Double]

    static let displayP3: Matrix = .init(
        red: [1.22494018, -0.22494018, 0], green: [-0.04205695, 1.04205695, 0],
        blue: [-0.01963755, -0.07863605, 1.0982736])
    static let a98: Matrix = .init(
        red: [1.39835574, -0.39835574, 0], green: [0, 1, 0], blue: [0, -0.04292899, 1.04292899])
    static let rec2020: Matrix = .init(
        red: [1.660491, -0.58764114, -0.07284986], green: [-0.12455047, 1.1328999, -0.00834942],
        blue: [-0.01815076, -0.1005789, 1.11872966])
    static let prophoto: Matrix = .init(
        red: [2.03436754, -0.72763447, -0.30673307], green: [-0.2288268, 1.2317534, -0.0029266],
        blue: [-0.00855842, -0.1532682, 1.16182663])
    static let xyzD65: Matrix = .init(
        red: [3.24096994, -1.53738318, -0.49861076], green: [-0.96924364, 1.8759675, 0.04155506],
        blue: [0.05563008, -0.20397696, 1.05697151])
    static let xyzD50: Matrix = .init(
        red: [3.13413585, -1.617386, -0.49066222], green: [-0.97879548, 1.91625438, 0.03344287],
        blue: [0.07195539, -0.22897676, 1.40538604])

    func color(_ parts: [Double]) -> SRGB {
        func dot(_ row: [Double]) -> Double { zip(row, parts).map(*).reduce(0, +) }
        return SRGB(LinearRGB(red: dot(red), green: dot(green), blue: dot(blue)))
    }
}
