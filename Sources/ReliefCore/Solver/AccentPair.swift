/// Relief's choice of accent for a theme that gives none.
struct AccentPair {
    let onLight: HexColor
    let onDark: HexColor

    static let blue: AccentPair = .init(0x3F63E0, 0x3CA0F0)

    /// The accent for a surface of each OKLCH hue, chosen by eye. Each lies on the arc from blue through violet
    /// to terracotta, so a blend of two never passes through gray or olive.
    private static let anchors: [(hue: Double, pair: AccentPair)] = [
        (0, berry), (15, berry), (55, terracotta), (100, terracotta), (140, berry), (175, indigo),
        (200, indigo),
        (230, blue), (285, blue), (315, violet), (350, berry), (360, berry),
    ]
    private static let terracotta: AccentPair = .init(0xB4481F, 0xF29B63)
    private static let berry: AccentPair = .init(0xB32A5F, 0xF98BB0)
    private static let violet: AccentPair = .init(0x7A3FCB, 0xC09BFA)
    private static let indigo: AccentPair = .init(0x4B3FB0, 0x9FA4FF)

    /// The chroma of a surface from which its hue starts to count, and from which it counts in full.
    private static let tinted: ClosedRange<Double> = 0.002...0.022

    private init(_ onLight: UInt32, _ onDark: UInt32) {
        self.onLight = HexColor(onLight)
        self.onDark = HexColor(onDark)
    }

    private init(from first: AccentPair, to second: AccentPair, by fraction: Double) {
        func blend(_ first: HexColor, _ second: HexColor) -> HexColor {
            let (from, to) = (OKLCH(first.srgb), OKLCH(second.srgb))
            func onArc(_ hue: Double) -> Double { hue < 150 ? hue + 360 : hue }
            let color = OKLCH(
                lightness: from.lightness.mixed(with: to.lightness, by: fraction),
                chroma: from.chroma.mixed(with: to.chroma, by: fraction),
                hue: onArc(from.hue).mixed(with: onArc(to.hue), by: fraction))
            return HexColor(SRGB(color))
        }
        onLight = blend(first.onLight, second.onLight)
        onDark = blend(first.onDark, second.onDark)
    }

    /// The middle of a gradient, deep enough on light surfaces for a white label.
    init(_ gradient: AccentGradient) {
        onDark = gradient.middle
        onLight = onDark.adjusted(toContrast: 4.8, with: .white) ?? onDark
    }

    /// Blue on a gray, and on a tinted surface a blend of the anchors around its hue.
    init(suiting surface: HexColor) {
        let color = OKLCH(surface.srgb)
        var own = Self.blue
        for (low, high) in zip(Self.anchors, Self.anchors.dropFirst())
        where color.hue >= low.hue && color.hue <= high.hue {
            own = AccentPair(from: low.pair, to: high.pair, by: (color.hue - low.hue) / (high.hue - low.hue))
        }
        let strength =
            (color.chroma - Self.tinted.lowerBound) / (Self.tinted.upperBound - Self.tinted.lowerBound)
        self.init(from: .blue, to: own, by: strength.clamped(to: 0...1))
    }

    func accent(on surface: HexColor) -> HexColor {
        let grounds = Grounds(surface: surface)
        return grounds.fit(grounds.ink == .lighter ? onDark : onLight, ratio: 3.6)
    }
}
