/// The four colors that content sits on, and the search for colors that stand out from them all.
struct Grounds {
    let surface: HexColor
    let faceLight: HexColor
    let faceDark: HexColor
    let well: HexColor
    let tint: Tint
    /// Whether text is lighter or darker than the surface.
    let ink: Side
    private let lightest: Double
    private let darkest: Double

    /// How far a face curves each way and how far a well lies below, in L*.
    private static let curve: Double = 2.5
    private static let wellDepth: Double = 3

    /// The grounds that a palette already has, which may be stored ones.
    init(surface: HexColor, faceLight: HexColor, faceDark: HexColor, well: HexColor) {
        (self.surface, self.faceLight, self.faceDark, self.well) = (surface, faceLight, faceDark, well)
        tint = Tint(surface)
        ink = Side(inkOn: surface.luminance)
        let levels = [surface, faceLight, faceDark, well].map(\.luminance)
        (lightest, darkest) = (levels.max() ?? 1, levels.min() ?? 0)
    }

    init(surface: HexColor) {
        let tint = Tint(surface)
        let ink = Side(inkOn: surface.luminance)
        let level = surface.lightness

        // Text that reaches 7:1 or 4.5:1 on the surface must reach it on every ground, with 6% to spare.
        let best = Contrast.ratio(surface.luminance, ink.end)
        let needed = best >= Contrast.enhancedText ? Contrast.enhancedText : Contrast.text
        let limit = Contrast.luminance(needed * 1.06, ink.opposite, than: ink.end)
        let room = max((Lightness.of(luminance: limit) - level) * ink.sign, 0)
        func ground(_ shift: Double) -> HexColor {
            abs(shift) < 0.4 ? surface : tint.color(lightness: level + shift)
        }

        // Where a face has no room to move toward the text's color, it moves that much farther the other way.
        let toward = min(Self.curve, room) * ink.sign
        let away = toward - 2 * Self.curve * ink.sign
        self.init(
            surface: surface, faceLight: ground(max(toward, away)), faceDark: ground(min(toward, away)),
            well: ground(ink == .darker ? -min(Self.wellDepth, room) : -Self.wellDepth))
    }

    /// The lowest ratio that black or white, whichever suits the surface, has to a ground.
    var bestContrast: Double { Contrast.ratio(ink == .lighter ? lightest : darkest, ink.end) }

    /// The luminance from which a color on one side has a ratio to every ground.
    func luminance(_ ratio: Double, _ side: Side) -> Double {
        Contrast.luminance(ratio, side, than: side == .lighter ? lightest : darkest)
    }

    /// A color for text or lines with a ratio to every ground, or black or white if none has it.
    func inkColor(_ tint: Tint, ratio: Double) -> HexColor {
        tint.color(luminance: luminance(ratio, ink), or: ink)
    }

    /// A brand color as text: itself if it has a ratio to every ground, or else a deeper or brighter tone.
    func tone(of color: HexColor, ratio: Double) -> HexColor {
        color.toned(ink, toLuminance: luminance(ratio, ink))
    }

    /// The lowest ratio of a color to the grounds.
    func contrast(of color: HexColor) -> Double {
        let own = color.luminance
        if own >= lightest || own <= darkest {
            return Contrast.ratio(own, own >= lightest ? lightest : darkest)
        }
        return [surface, faceLight, faceDark, well].map(color.contrast(with:)).min() ?? 1
    }

    /// The color if it has a ratio to every ground, or else the nearest one of its hue that has.
    func fit(_ color: HexColor, ratio: Double) -> HexColor {
        let own = color.luminance
        if own >= luminance(ratio, .lighter) || own <= luminance(ratio, .darker) { return color }

        // On a mid-tone, both a lighter and a darker color may pass. Near black or white the hue would be lost.
        let level = color.lightness
        let near = Lightness.of(luminance: luminance(ratio, ink))
        let far = Lightness.of(luminance: luminance(ratio, ink.opposite))
        let side = far > 8 && far < 94 && abs(far - level) < abs(near - level) ? ink.opposite : ink
        return Tint(color).color(luminance: luminance(ratio, side), or: side)
    }
}
