extension Theme {
    /// A color that is not the one asked for, and why.
    public struct Move: Hashable, Sendable {
        /// Why a color moved.
        public enum Reason: Hashable, Sendable {
            /// The surface was too near black or white for both a highlight and a shadow to show.
            case roomForShades
            /// No text reaches 7:1 on the surface, which high contrast needs.
            case midTone
            /// The color was too close to the grounds, or left no label readable on it.
            case contrast
            /// The highlight or shadow was too close to the surface to be seen.
            case faintShade
            /// A palette in a theme file broke the promise, and was solved again.
            case brokenPalette
            /// A palette in a theme file was made for other inputs than the file's, and was solved again.
            case stalePalette
            /// A palette in a theme file has a color of its own, which keeps the promise.
            case storedPalette
        }

        /// The appearance in which the color moved.
        public let appearance: Appearance
        /// The role of the color.
        public let role: Palette.Role
        /// The color that was asked for.
        public let from: HexColor
        /// The color that is used.
        public let to: HexColor
        /// Why it moved.
        public let reason: Reason
    }

    /// Every given color that the theme could not keep, by appearance.
    public var moves: [Move] { repairs + palettes.flatMap(moves(in:)) }

    private func moves(in palette: Palette) -> [Move] {
        let appearance = palette.appearance
        let solved = inputs.palette(for: appearance)
        var moves: [Move] = []
        func compare(_ role: Palette.Role, with given: HexColor?, _ reason: Move.Reason) {
            guard let given, given != palette[role] else { return }
            let reason = solved[role] == given ? .storedPalette : reason
            moves.append(
                Move(appearance: appearance, role: role, from: given, to: palette[role], reason: reason))
        }

        if let surface = inputs.givenSurface(for: appearance) {
            let hasRoom = ThemeInputs.surfaceRange.contains(surface.lightness)
            compare(.surface, with: surface, hasRoom ? .midTone : .roomForShades)
        }
        if case .custom(let highlight, let shadow) = inputs.shading(for: appearance) {
            compare(.highlight, with: highlight, .faintShade)
            compare(.shadow, with: shadow, .faintShade)
        }
        compare(.accent, with: inputs.accent(for: appearance), .contrast)
        compare(.accentStart, with: accentGradient?.start, .contrast)
        compare(.accentEnd, with: accentGradient?.end, .contrast)
        return moves
    }
}

extension Theme.Move: CustomStringConvertible {
    /// A sentence that names the appearance, the role, both colors and the reason.
    public var description: String { "In \(appearance.rawValue), \(change)" }

    /// The description without the appearance.
    package var change: String {
        let why =
            switch reason {
            case .roomForShades: "to leave room for both a highlight and a shadow"
            case .midTone: "so that text can reach 7:1"
            case .contrast where role == .accent:
                "to reach 3:1 on every ground as a line. Controls keep \(from)"
            case .contrast: "to reach 3:1 on every ground and 4.5:1 under its label as a shape with no edge"
            case .faintShade: "to be visible on the surface"
            case .brokenPalette: "because the stored palette was short of contrast and was solved again"
            case .stalePalette: "because the stored palette was made for other colors and was solved again"
            case .storedPalette: "because the stored palette says so"
            }
        return "\(role.rawValue) moved from \(from) to \(to) \(why)."
    }
}
