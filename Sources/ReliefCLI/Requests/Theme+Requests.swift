import ReliefCore
import ReliefTokens

extension Theme {
    /// The theme that comes with Relief under a name, in any case and with or without a hyphen.
    static func named(_ name: String) -> Theme? {
        named.first { $0.name.squeezed == name.squeezed }?.theme
    }

    /// The theme solved afresh, with any inputs that are given in place of its own.
    func changing(darkSurface: HexColor? = nil, accents: (light: HexColor, dark: HexColor?)? = nil) -> Theme {
        Theme(
            surface: surface, accent: accents?.light ?? accent, darkSurface: darkSurface ?? self.darkSurface,
            darkAccent: accents == nil ? darkAccent : accents?.dark,
            accentGradient: accents == nil ? accentGradient : nil, shading: shading, style: style)
    }

    /// A sentence for each move, with the appearances that share it.
    var moveNotes: [String] {
        let moves = moves
        var seen: Set<String> = []
        return moves.map(\.change).filter { seen.insert($0).inserted }.map { change in
            let appearances = moves.filter { $0.change == change }.map(\.appearance.rawValue)
            return "In \(appearances.joined(separator: " and ")), \(change)"
        }
    }
}
