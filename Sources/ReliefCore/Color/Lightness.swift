import Foundation

/// Converts between luminance and CIE L*, whose steps look about even from black to white.
package enum Lightness {
    private static let slope: Double = 24389.0 / 27

    static func of(luminance: Double) -> Double {
        luminance * slope > 8 ? 116 * cbrt(luminance) - 16 : luminance * slope
    }

    package static func luminance(of lightness: Double) -> Double {
        let root = (lightness + 16) / 116
        return lightness > 8 ? root * root * root : lightness / slope
    }
}
