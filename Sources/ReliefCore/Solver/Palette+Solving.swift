extension Palette {
    /// Solves every role around a surface, which is kept as it is.
    init(
        appearance: Appearance, surface: HexColor, accent wanted: HexColor,
        gradient wantedGradient: AccentGradient? = nil, shading: Shading = .perceptual
    ) {
        let grounds = Grounds(surface: surface)
        let aims = Aims(best: grounds.bestContrast, isHighContrast: appearance.isHighContrast)
        self.appearance = appearance
        self.surface = surface
        faceLight = grounds.faceLight
        faceDark = grounds.faceDark
        well = grounds.well
        (highlight, shadow) = shading.shades(on: grounds)

        // Neutral roles carry a little more of the surface's hue than a pale surface does, and less than a
        // vivid one. Text is never weaker than a near-black or near-white, whatever its ratio.
        let chroma = grounds.tint.chroma
        let neutral = grounds.tint.withChroma(min(chroma * 2.8, 0.03 + chroma * 0.15))
        let palest = Lightness.luminance(of: grounds.ink == .lighter ? 90 : 23)
        text = neutral.color(
            luminance: grounds.ink.farther(grounds.luminance(aims.text, grounds.ink), palest), or: grounds.ink
        )
        secondaryText = grounds.inkColor(neutral, ratio: aims.secondaryText)
        edge = grounds.inkColor(neutral, ratio: aims.edge)

        let accentFill = Fill(wanted, on: grounds)
        let gradient = accentFill.gradient(wantedGradient)
        accent = accentFill.color
        accentStart = gradient.start
        accentEnd = gradient.end
        accentText = grounds.fit(wanted, ratio: aims.coloredText)
        onAccent = accentFill.label(along: gradient)

        let red = HexColor(grounds.ink == .lighter ? 0xFF6B63 : 0xD0312D)
        let destructiveFill = Fill(red, on: grounds, ratio: aims.edge)
        destructive = destructiveFill.color
        destructiveText = grounds.fit(red, ratio: aims.coloredText)
        onDestructive = destructiveFill.label()
    }
}

/// The ratios to aim for. They lie over the promised ones where there is room, because antialiasing and the
/// tails of shadows take a little from what is drawn.
private struct Aims {
    let text: Double
    let secondaryText: Double
    let coloredText: Double
    let edge: Double

    init(best: Double, isHighContrast: Bool) {
        // Text gives up a twentieth of the best ratio to keep a tint, once it is safely past 7.
        text = min(isHighContrast ? 13 : 9, max(best * 0.95, min(best, 7.4)))
        secondaryText = min(isHighContrast ? 8 : 5.3, text)
        // Colored text stops short of black and white where it can, to keep some color.
        coloredText = min(isHighContrast ? 7 : 4.8, max(best * 0.85, 4.8), best)
        edge = min(isHighContrast ? 5.5 : 3.4, best)
    }
}
