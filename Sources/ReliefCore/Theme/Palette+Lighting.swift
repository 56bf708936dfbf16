extension Palette {
    /// The tones that surfaces are drawn with. They are derived from the roles, so a stored palette has them too.
    struct Lighting: Hashable, Sendable {
        let faceTop: HexColor
        let faceFoot: HexColor
        let wellTop: HexColor
        let wellFoot: HexColor
        /// The flat face of a disabled control.
        let muted: HexColor
        /// The bright side of an edge.
        let lip: HexColor
        /// The wide, soft shadow.
        let shadow: HexColor
        /// The tight shadow that gives an edge its 3:1 on a light surface.
        let contact: HexColor
        let knobTop: HexColor
        let knobFoot: HexColor

        /// `texts` are the colors that must stay readable on every face, with the main one first.
        init(on grounds: Grounds, shadow role: HexColor, texts: [HexColor]) {
            let (surface, ink) = (grounds.surface, grounds.ink)
            let isDark = ink == .lighter
            let text = texts.first ?? surface
            // No face may take text under its level: 4.5:1, or 7:1 for main text that has it on the grounds.
            let enhanced = grounds.contrast(of: text) >= Contrast.enhancedText ? Contrast.enhancedText : 1
            let room = texts.map { Contrast.luminance(4.6, ink.opposite, than: $0.luminance) }
                .reduce(
                    Contrast.luminance(enhanced, ink.opposite, than: text.luminance), ink.opposite.farther)
            let limit = ink.farther(room, surface.luminance)
            func ground(_ step: Double) -> HexColor {
                let level = ink.opposite.farther(surface.luminance(shiftedBy: step), limit)
                return level == surface.luminance
                    ? surface : grounds.tint.color(luminance: level, or: ink.opposite)
            }
            (faceTop, faceFoot) = (ground(isDark ? 5.5 : 3), ground(-1))
            (wellTop, wellFoot) = isDark ? (ground(-7), ground(-4.5)) : (ground(-3), surface)
            let dimmed = ground(-4.5)
            muted = surface.lightness - dimmed.lightness > 2.5 && surface.lightness > 8 ? dimmed : ground(5)

            let tint = Tint(role)
            if isDark {
                // On a vivid surface a gray lip or shadow would look like dirt.
                let chroma = grounds.tint.chroma
                lip = grounds.tint.withChroma(min(chroma, max(0.03, chroma * 0.4))).color(
                    luminance: Contrast.luminance(5.2, .lighter, than: surface.luminance), or: .lighter)
                shadow = tint.withChroma(min(tint.chroma, max(0.015, chroma * 0.6))).color(
                    lightness: role.lightness - 2)
                contact = shadow
                (knobTop, knobFoot) = (
                    Tint(text).color(lightness: text.lightness + 4),
                    Tint(text).color(lightness: text.lightness - 7)
                )
            } else {
                let richer = tint.withChroma(tint.chroma * 1.3)
                lip = grounds.tint.color(lightness: surface.lightness + 14)
                shadow = richer.color(lightness: role.lightness - 4.5)
                contact = richer.color(
                    luminance: min(
                        Contrast.luminance(4.4, .darker, than: surface.luminance),
                        Contrast.luminance(5.3, .darker, than: lip.luminance)),
                    or: .darker)
                knobTop = HexColor(surface.srgb.mixed(with: HexColor.white.srgb, by: 0.9))
                knobFoot = HexColor(surface.srgb.mixed(with: HexColor.white.srgb, by: 0.35))
            }
        }
    }
}
