/// A color moved until it has 3:1 on the grounds by itself, with its gradient and label. It gives the roles
/// such as `accent`, which need no edge to be seen.
struct StandingColor {
    let color: HexColor
    private let grounds: Grounds
    /// Whether the fill is lighter or darker than the grounds.
    private let side: Side
    /// Whether the label is lighter or darker than the fill.
    private let labelSide: Side

    /// The label's least contrast at a gradient's ends and between them. Rounding a pixel costs up to 0.04.
    private static let endContrast: Double = 4.62
    private static let innerContrast: Double = 4.56
    /// The length of a derived gradient, and how much of it lies on the label's side of the fill, in L*.
    private static let length: Double = 11
    private static let lead: Double = 3

    init(_ wanted: HexColor, on grounds: Grounds, ratio: Double = Contrast.graphics) {
        self.grounds = grounds
        color = grounds.fit(wanted, ratio: ratio)
        side = color.luminance > grounds.surface.luminance ? .lighter : .darker
        // A label on the grounds' side, such as white in a light theme, leaves a gradient the most room.
        let isReadable = Contrast.ratio(color.luminance, side.opposite.end) >= Contrast.text
        labelSide = isReadable ? side.opposite : side
    }

    /// The gradient of the fill: the wanted one with its ends moved as they must, or one around the color.
    func gradient(_ wanted: AccentGradient?) -> AccentGradient {
        var gradient = wanted ?? derivedGradient
        var push: Double = 1
        for _ in 0..<8 {
            gradient = AccentGradient(
                start: fit(gradient.start, push: push), end: fit(gradient.end, push: push))
            // A mix of two hues can be darker or lighter than both of them.
            let worst = gradient.innerLuminance(nearest: labelSide)
            push = Self.innerContrast / Contrast.ratio(worst, labelSide.end)
            if push <= 1 { return gradient }
        }
        return AccentGradient(start: color, end: color)
    }

    /// White, or a near-black of the fill's hue that goes to black when it must.
    func label(along gradient: AccentGradient? = nil) -> HexColor {
        guard labelSide == .darker else { return .white }
        var darkest = color.luminance
        if let gradient {
            let ends = min(gradient.start.luminance, gradient.end.luminance)
            darkest = min(darkest, ends, gradient.innerLuminance(nearest: .darker))
        }
        let tint = Tint(color)
        let luminance = min(Contrast.luminance(5.3, .darker, than: darkest), Lightness.luminance(of: 9))
        return tint.withChroma(min(tint.chroma, 0.035)).color(luminance: luminance, or: .darker)
    }

    private var groundLimit: Double { grounds.luminance(Contrast.graphics, side) }

    private var labelLimit: Double {
        Contrast.luminance(Self.endContrast, labelSide.opposite, than: labelSide.end)
    }

    private var derivedGradient: AccentGradient {
        var limit = labelLimit
        if side != labelSide { limit = side.farther(limit, groundLimit) }
        let near = labelSide.opposite.farther(
            color.lightness + Self.lead * labelSide.sign, Lightness.of(luminance: limit))
        let far = (near - Self.length * labelSide.sign).clamped(to: 2...98)
        let tint = Tint(color)
        return AccentGradient(
            start: tint.color(lightness: max(near, far)), end: tint.color(lightness: min(near, far)))
    }

    /// An end whose contrast with the label is multiplied by `push`, then kept inside both limits.
    private func fit(_ end: HexColor, push: Double) -> HexColor {
        let away = labelSide.opposite
        let own = end.luminance
        let pushed = push > 1 ? Contrast.luminance(push, away, than: own) : own
        let wanted = away.farther(pushed, labelLimit)
        let moved = wanted == own ? end : Tint(end).color(luminance: wanted, or: away)
        if (moved.luminance - groundLimit) * side.sign >= 0 { return moved }
        let backed = Tint(end).color(luminance: groundLimit, or: side)
        // Where the two limits are under one 8-bit step apart, only the fill itself is sure to meet both.
        return Contrast.ratio(backed.luminance, labelSide.end) >= Self.innerContrast ? backed : color
    }
}
