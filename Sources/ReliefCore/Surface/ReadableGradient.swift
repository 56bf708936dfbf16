/// The colors of a background gradient, moved in lightness until black or white text is readable all along.
package struct ReadableGradient {
    /// The colors to draw, evenly spaced.
    package let colors: [HexColor]
    /// The color along the gradient that is nearest to the text. What is readable on it is readable on all.
    package let worstGround: HexColor

    private static let black: HexColor = .init(0x000000)

    package init(_ wanted: [HexColor], appearance: Appearance) {
        // A little over the promise, which leaves room for the curve of a face and the tail of a shadow.
        let needed = appearance.isHighContrast ? 7.4 : 5
        let wanted = wanted.isEmpty ? [HexColor.white] : wanted
        func shortfall(_ ink: HexColor) -> Double {
            wanted.reduce(0) { $0 + max(needed / $1.contrast(with: ink), 1) }
        }
        // White is what people expect on a colored header, so it wins a near tie, and always in the dark.
        let ink =
            appearance.isDark || shortfall(HexColor.white) <= shortfall(Self.black) * 1.1
            ? HexColor.white : Self.black

        var (colors, worst) = (wanted, Self.worst(along: wanted, for: ink))
        // Between two hues the gradient can dip below both ends, so the ends may have to go further.
        for aim in stride(from: needed, through: 21, by: 0.25) where worst.contrast(with: ink) < needed {
            colors = wanted.map { $0.adjusted(toContrast: aim, with: ink) ?? $0 }
            worst = Self.worst(along: colors, for: ink)
        }
        self.colors = colors
        worstGround = worst
    }

    // SwiftUI mixes gradients in Oklab.
    private static func worst(along colors: [HexColor], for ink: HexColor) -> HexColor {
        let between = zip(colors, colors.dropFirst()).flatMap { first, second in
            let (from, to) = (OKLab(first.srgb), OKLab(second.srgb))
            return (1..<8).map { step in
                func mix(_ part: KeyPath<OKLab, Double>) -> Double {
                    from[keyPath: part] + (to[keyPath: part] - from[keyPath: part]) * Double(step) / 8
                }
                return HexColor(SRGB(OKLab(lightness: mix(\.lightness), a: mix(\.a), b: mix(\.b))))
            }
        }
        return (colors + between).min { $0.contrast(with: ink) < $1.contrast(with: ink) } ?? ink
    }
}
