import ReliefCore
import TestSupport
import Testing

struct PromiseTests {
    private static let black = HexColor(0)
    private static let white = HexColor(0xFFFFFF)

    /// What a palette fails to keep, measured here from its colors alone.
    static func faults(in palette: Palette, surfaceMayMove: Bool = true) -> [String] {
        var faults: [String] = []
        func check(_ roles: [Palette.Role], on grounds: [HexColor], _ ratio: Double) {
            for role in roles where grounds.contains(where: { palette[role].contrast(with: $0) < ratio }) {
                faults.append("\(role) in \(palette)")
            }
        }
        let (start, end) = (palette.accentStart.srgb, palette.accentEnd.srgb)
        let (from, to) = (OKLab(start), OKLab(end))
        let gradient = stride(from: 0.0, through: 1, by: 0.1).flatMap { place in
            let lab = OKLab(
                lightness: from.lightness + (to.lightness - from.lightness) * place,
                a: from.a + (to.a - from.a) * place, b: from.b + (to.b - from.b) * place)
            return [HexColor(start.mixed(with: end, by: place)), HexColor(SRGB(lab))]
        }
        let grounds = [palette.surface, palette.faceLight, palette.faceDark, palette.well]
        let best = max(palette.surface.contrast(with: black), palette.surface.contrast(with: white))
        let needsSeven = best >= 7 || (palette.appearance.isHighContrast && surfaceMayMove)
        check([.text], on: grounds, needsSeven ? 7 : 4.5)
        check([.secondaryText, .accentText, .destructiveText], on: grounds, 4.5)
        check([.accent, .accentStart, .accentEnd, .destructive, .edge], on: grounds, 3)
        check([.onAccent], on: gradient + [palette.accent], 4.5)
        check([.onDestructive], on: [palette.destructive], 4.5)

        for fill in [palette.accentFill, palette.destructiveFill, palette.successFill, palette.warningFill] {
            let face = [fill.start, fill.face, fill.end]
            func lowest(_ color: HexColor, _ grounds: [HexColor]) -> Double {
                grounds.map(color.contrast).min() ?? 0
            }
            let edge = !fill.needsEdge ? face + [fill.color] : [palette.takesLightText ? fill.lit : fill.deep]
            if lowest(fill.label, face) < 4.5 || lowest(fill.text, grounds) < 4.5
                || lowest(fill.mark, grounds) < 3 || lowest(palette.surface, edge) < 3
            {
                faults.append("\(fill) on \(palette.surface)")
            }
        }
        for form in [ReliefForm.raised, .sunken] {
            let face = Surface(form: form, finish: ReliefFinish(), width: 50, height: 50, palette: palette)
                .face.map { HexColor($0.color) }
            check([.text], on: face, needsSeven ? 7 : 4.5)
            check([.secondaryText, .accentText, .destructiveText], on: face, 4.5)
        }

        let level = palette.surface.srgb.lightness
        let step = min(palette.highlight.srgb.lightness - level, level - palette.shadow.srgb.lightness)
        if surfaceMayMove, step < 3 { faults.append("shades in \(palette)") }
        return faults
    }

    private func faults(in theme: Theme) -> [String] {
        Appearance.allCases.flatMap { Self.faults(in: theme.palette(for: $0)) }
    }

    @Test("The promise holds on every gray, the primaries and the worst mid-tone")
    func hardSurfaces() {
        let corners: [UInt32] = [0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00, 0x00FFFF, 0xFF00FF, 0xCF0DCC]
        for rgb in (0...255).map({ $0 * 0x010101 }) + corners {
            #expect(faults(in: Theme(surface: HexColor(rgb))) == [])
            #expect(faults(in: Theme(surface: HexColor(rgb), accent: HexColor(rgb))) == [])
        }
    }

    @Test("The promise holds for any mix of inputs", arguments: UInt64(0)..<4)
    func sweep(seed: UInt64) {
        var random = SeededGenerator(seed: seed)
        for index in 0..<750 {
            let shadings: [Shading] = [
                .perceptual, .hsl(), .custom(highlight: random.color(), shadow: random.color()),
            ]
            let theme = Theme(
                surface: random.color(), accent: index % 7 == 0 ? nil : random.color(),
                darkSurface: index % 2 == 0 ? nil : random.color(),
                darkAccent: index % 11 == 0 ? random.color() : nil,
                accentGradient: index % 5 == 0
                    ? AccentGradient(start: random.color(), end: random.color()) : nil,
                destructive: index % 3 == 0 ? random.color() : nil,
                shading: shadings[index % 3])
            #expect(faults(in: theme) == [])
        }
    }

    @Test("The named themes keep the promise and their own surface", arguments: Theme.named.map(\.theme))
    func namedThemes(theme: Theme) {
        #expect(faults(in: theme) == [])
        #expect(theme.moves.allSatisfy { $0.role == .accentStart || $0.role == .accentEnd })
        #expect(theme.palette(for: .light).onAccent == Self.white)
        #expect(Appearance.allCases.flatMap { theme.palette(for: $0).pairs }.allSatisfy { $0.passes })
    }

    @Test("A palette's pairs cover every promised role, with the ratios of its colors")
    func pairs() {
        let palette = Theme.standard.palette(for: .light)
        let backdrops: Set<Palette.Role> = [.surface, .faceLight, .faceDark, .well, .highlight, .shadow]
        #expect(Set(palette.pairs.map(\.role)) == Set(Palette.Role.allCases).subtracting(backdrops))
        #expect(palette.grounds == [palette.surface, palette.faceLight, palette.faceDark, palette.well])
        #expect(
            palette.pairs.filter { $0.role == .text }.map(\.measured)
                == palette.grounds.map(palette.text.contrast))
    }

    @Test("Content on a fill of its own is readable, and the fill never moves")
    func fills() {
        var random = SeededGenerator(seed: 9)
        for appearance in Appearance.allCases {
            for fill in (0..<200).map({ _ in random.color() }) + [Self.black, Self.white] {
                let palette = Theme.standard.palette(for: appearance).on(fill)
                #expect(palette.surface == fill)
                #expect(Self.faults(in: palette, surfaceMayMove: false) == [])
            }
        }
    }
}
