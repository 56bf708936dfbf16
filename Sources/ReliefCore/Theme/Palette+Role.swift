extension Palette {
    /// The name of one color of a palette.
    public enum Role: String, CaseIterable, Codable, Sendable {
        case surface, faceLight, faceDark, well, highlight, shadow, edge, text, secondaryText
        case accent, accentStart, accentEnd, accentText, onAccent
        case destructive, destructiveText, onDestructive

        static let grounds: [Role] = [.surface, .faceLight, .faceDark, .well]
    }

    /// The color that has a role.
    public subscript(role: Role) -> HexColor {
        switch role {
        case .surface: surface
        case .faceLight: faceLight
        case .faceDark: faceDark
        case .well: well
        case .highlight: highlight
        case .shadow: shadow
        case .edge: edge
        case .text: text
        case .secondaryText: secondaryText
        case .accent: accent
        case .accentStart: accentStart
        case .accentEnd: accentEnd
        case .accentText: accentText
        case .onAccent: onAccent
        case .destructive: destructive
        case .destructiveText: destructiveText
        case .onDestructive: onDestructive
        }
    }

    /// Creates a palette from colors that have not been checked.
    init(appearance: Appearance, color: (Role) -> HexColor) {
        self.appearance = appearance
        surface = color(.surface)
        faceLight = color(.faceLight)
        faceDark = color(.faceDark)
        well = color(.well)
        highlight = color(.highlight)
        shadow = color(.shadow)
        edge = color(.edge)
        text = color(.text)
        secondaryText = color(.secondaryText)
        accent = color(.accent)
        accentStart = color(.accentStart)
        accentEnd = color(.accentEnd)
        accentText = color(.accentText)
        onAccent = color(.onAccent)
        destructive = color(.destructive)
        destructiveText = color(.destructiveText)
        onDestructive = color(.onDestructive)
    }
}
