/// A brand color as a face with a label on it, which is the same on any surface.
struct FillFace {
    private struct Request: Hashable {
        let color: HexColor
        let gradient: AccentGradient?
    }

    let face: HexColor
    let start: HexColor
    let end: HexColor
    let label: HexColor
    let worstGround: HexColor

    /// The lightest L* that takes a white label. It is that of the system's blue, red and purple.
    private static let lightestUnderWhite: Double = 57.3
    private static let recent: Memo<Request, FillFace> = .init(capacity: 32)

    /// The face of a color. A theme's appearances share it.
    static func of(_ color: HexColor, gradient: AccentGradient?) -> FillFace {
        recent.value(for: Request(color: color, gradient: gradient)) { FillFace(color, gradient: gradient) }
    }

    private init(_ color: HexColor, gradient: AccentGradient?) {
        let takesWhite = (gradient?.middle ?? color).lightness <= Self.lightestUnderWhite
        let tint = Tint(color)
        label =
            takesWhite
            ? .white : tint.withChroma(min(tint.chroma, 0.04)).color(lightness: min(9, color.lightness - 52))
        // A dark label has more in hand, because a press shades its face toward it.
        let away: Side = takesWhite ? .darker : .lighter
        let limit = Contrast.luminance(takesWhite ? 4.6 : 4.8, away, than: label.luminance)
        let plain = color.toned(away, toLuminance: limit)
        // A color as light as yellow has no room to get lighter without going pale.
        let ends = Self.ends(
            gradient
                ?? AccentGradient(
                    start: plain.brightened(
                        toLuminance: min(
                            plain.luminance(shiftedBy: plain.lightness > 78 ? 1 : 3),
                            takesWhite ? limit * 0.98 : 1)),
                    end: plain.deepened(
                        toLuminance: max(plain.luminance(shiftedBy: -4.5), takesWhite ? 0 : limit))),
            past: limit, away)
        (start, end) = (ends.start, ends.end)
        face = gradient == nil ? plain : ends.middle.toned(away, toLuminance: limit)
        worstGround = Tint(face).color(
            luminance: [start, face, end].map(\.luminance).reduce(
                ends.innerLuminance(nearest: away.opposite), away.opposite.farther),
            or: away.opposite)
    }

    /// A gradient's ends, moved toward a side until every mix of them is past a luminance.
    private static func ends(_ wanted: AccentGradient, past limit: Double, _ side: Side) -> AccentGradient {
        var (gradient, aim) = (wanted, limit)
        // A mix of two hues can be darker or lighter than both of them. Black or white ends the search.
        for _ in 0..<100 {
            gradient = AccentGradient(
                start: wanted.start.toned(side, toLuminance: aim),
                end: wanted.end.toned(side, toLuminance: aim))
            if (gradient.innerLuminance(nearest: side.opposite) - limit) * side.sign > -0.001 { break }
            aim += 0.01 * side.sign
        }
        return gradient
    }
}
