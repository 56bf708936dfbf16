extension Palette {
    /// The name of one color of a palette.
    public enum Role: String, CaseIterable, Codable, Sendable {
        /// The background of a screen.
        case surface
        /// The lit end of a curved face.
        case faceLight
        /// The shaded end of a curved face.
        case faceDark
        /// The floor of a sunken surface.
        case well
        /// The light shade.
        case highlight
        /// The dark shade.
        case shadow
        /// The rim of a control.
        case edge
        /// Main text.
        case text
        /// Quieter text.
        case secondaryText
        /// What is on, selected or prominent.
        case accent
        /// The lit end of the accent gradient.
        case accentStart
        /// The shaded end of the accent gradient.
        case accentEnd
        /// Text in the accent's hue.
        case accentText
        /// A label on the accent.
        case onAccent
        /// The fill or mark of a destructive action.
        case destructive
        /// Text for an error or a destructive action.
        case destructiveText
        /// A label on the destructive fill.
        case onDestructive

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

    /// Creates a palette from colors that have not been checked, and derives its fills and lighting from them.
    init(appearance: Appearance, brand: BrandColors, color: (Role) -> HexColor) {
        self.appearance = appearance
        self.brand = brand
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

        let grounds = Grounds(surface: surface, faceLight: faceLight, faceDark: faceDark, well: well)
        let aims = Aims(grounds: grounds, appearance: appearance)
        func signal(_ color: HexColor) -> Fill {
            Fill(color, text: grounds.tone(of: color, ratio: aims.coloredText), on: grounds, aims: aims)
        }
        accentFill = Fill(brand.accent, gradient: brand.gradient, text: accentText, on: grounds, aims: aims)
        destructiveFill = Fill(brand.destructive(on: grounds), text: destructiveText, on: grounds, aims: aims)
        successFill = signal(brand.success(on: grounds))
        warningFill = signal(brand.warning(on: grounds))
        lighting = Lighting(
            on: grounds, shadow: shadow,
            texts: [text, secondaryText, accentText, destructiveText, successFill.text, warningFill.text])
    }
}
