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
        let size = (lab.a * lab.a + lab.b * lab.b).squareRoot()
        (chroma, a, b) = size < 1e-6 ? (0, 0, 0) : (size, lab.a / size, lab.b / size)
    }

    func withChroma(_ chroma: Double) -> Tint {
        var tint = self
        tint.chroma = chroma
        return tint
    }

    /// The nearest 8-bit color to an L*.
    func color(lightness: Double) -> HexColor {
        HexColor(exact(luminance: Lightness.luminance(of: lightness)))
    }

    /// An 8-bit color at a luminance or just past it on one side, so rounding never costs contrast.
    func color(luminance: Double, or side: Side) -> HexColor {
        let exact = exact(luminance: luminance)
        let nearest = HexColor(exact)
        if (nearest.luminance - luminance) * side.sign >= 0 { return nearest }
        return HexColor(exact, toward: side)
    }

    // Scaling an Oklab color by k scales its linear RGB by k³. So once the ratio of chroma to lightness is
    // fixed, one division gives any luminance, and the search is only for the highest ratio that fits sRGB.
    private func exact(luminance: Double) -> LinearRGB {
        guard luminance > 0, luminance < 1 else { return HexColor(luminance > 0 ? 0xFFFFFF : 0).linear }
        var ratio: Double = 0
        var step = chroma > 0 ? 0.375 : 0  // Half the ratio of pure blue, the highest, and a little.
        while step > 0.0002 {
            if fits(ratio: ratio + step, luminance: luminance) { ratio += step }
            step /= 2
        }
        guard ratio > 0 else { return LinearRGB(red: luminance, green: luminance, blue: luminance) }
        let ray = ray(ratio: ratio).positive
        let scale = luminance / ray.luminance
        return LinearRGB(red: ray.red * scale, green: ray.green * scale, blue: ray.blue * scale)
    }

    private func ray(ratio: Double) -> LinearRGB { OKLab(lightness: 1, a: a * ratio, b: b * ratio).linear }

    private func fits(ratio: Double, luminance: Double) -> Bool {
        let ray = ray(ratio: ratio)
        // The line from gray to pure blue grazes the outside of the gamut on its way, so allow that much.
        guard ray.red > -0.012, ray.green > -0.001, ray.blue > -0.001 else { return false }
        let own = ray.positive.luminance
        return ratio * ratio * ratio * luminance <= chroma * chroma * chroma * own
            && max(ray.red, ray.green, ray.blue) * luminance <= own
    }
}

extension LinearRGB {
    fileprivate var positive: LinearRGB {
        LinearRGB(red: max(red, 0), green: max(green, 0), blue: max(blue, 0))
    }
}
