import Foundation

/// An OKLCH hue and chroma, which give a color at any luminance.
struct Tint {
    /// The most chroma to use. A color gets less where the gamut has no room.
    private(set) var chroma: Double
    /// The hue, as a direction of length 1 in Oklab.
    private let a: Double
    private let b: Double

    init(_ color: HexColor) {
        self.init(OKLab(color.linear))
    }

    init(_ lab: OKLab) {
        let size = hypot(lab.a, lab.b)
        (chroma, a, b) = size < 1e-6 ? (0, 0, 0) : (size, lab.a / size, lab.b / size)
    }

    func withChroma(_ chroma: Double) -> Tint {
        var tint = self
        tint.chroma = chroma
        return tint
    }

    /// The nearest 8-bit color to an L*.
    func color(lightness: Double) -> HexColor {
        HexColor(exact(luminance: Lightness.luminance(of: lightness)), rounding: .toNearestOrAwayFromZero)
    }

    /// An 8-bit color at a luminance or just past it on one side, so rounding never costs contrast.
    func color(luminance: Double, or side: Side) -> HexColor {
        let exact = exact(luminance: luminance)
        let nearest = HexColor(exact, rounding: .toNearestOrAwayFromZero)
        if (nearest.luminance - luminance) * side.sign >= 0 { return nearest }
        return HexColor(exact, rounding: side == .lighter ? .up : .down)
    }

    // Scaling an Oklab color by k scales its linear RGB by k³. So once the ratio of chroma to lightness is
    // fixed, one division gives any luminance, and the search is only for the highest ratio that fits sRGB.
    private func exact(luminance: Double) -> SRGB {
        guard luminance > 0, luminance < 1 else { return HexColor(luminance > 0 ? 0xFFFFFF : 0).srgb }
        var best = LinearRGB(red: luminance, green: luminance, blue: luminance)
        var ratio: Double = 0
        var step = chroma > 0 ? 0.375 : 0  // Half the ratio of pure blue, the highest, and a little.
        while step > 0.0002 {
            if let color = color(ratio: ratio + step, luminance: luminance) {
                best = color
                ratio += step
            }
            step /= 2
        }
        return SRGB(best)
    }

    private func color(ratio: Double, luminance: Double) -> LinearRGB? {
        var ray = OKLab(lightness: 1, a: a * ratio, b: b * ratio).linear
        // The line from gray to pure blue grazes the outside of the gamut on its way, so allow that much.
        guard ray.red > -0.012, ray.green > -0.001, ray.blue > -0.001 else { return nil }
        if ray.red < 0 { ray.red = 0 }
        if ray.green < 0 { ray.green = 0 }
        if ray.blue < 0 { ray.blue = 0 }
        let scale = luminance / ray.luminance
        guard ratio * ratio * ratio * scale <= chroma * chroma * chroma,
            ray.red * scale <= 1, ray.green * scale <= 1, ray.blue * scale <= 1
        else { return nil }
        return LinearRGB(red: ray.red * scale, green: ray.green * scale, blue: ray.blue * scale)
    }
}
