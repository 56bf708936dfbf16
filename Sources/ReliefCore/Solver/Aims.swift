/// The ratios to aim for. They lie over the promised ones where there is room, because antialiasing and the
/// tails of shadows take a little from what is drawn.
struct Aims {
    let text: Double
    let secondaryText: Double
    let coloredText: Double
    let edge: Double

    init(grounds: Grounds, appearance: Appearance) {
        let (best, isHighContrast) = (grounds.bestContrast, appearance.isHighContrast)
        // Text gives up a twentieth of the best ratio to keep a tint, once it is safely past 7.
        text = min(isHighContrast ? 13 : 9, max(best * 0.95, min(best, 7.4)))
        secondaryText = min(isHighContrast ? 8 : 5.3, text)
        // A dark face is lit past the grounds, so light text needs more in hand.
        let colored = grounds.ink == .lighter ? 5.1 : 4.8
        // Colored text stops short of black and white where it can, to keep some color.
        coloredText = min(isHighContrast ? 7 : colored, max(best * 0.85, 4.8), best)
        edge = min(isHighContrast ? 5.5 : 3.4, best)
    }
}
