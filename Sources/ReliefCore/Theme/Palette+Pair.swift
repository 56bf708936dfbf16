extension Palette {
    /// Two roles whose contrast is promised.
    public struct Pair: Hashable, Sendable {
        /// The role in front.
        public let role: Role
        /// The role behind it.
        public let against: Role
        /// The WCAG 2.2 ratio that is promised.
        public let needed: Double
        /// The ratio that the two have. Against `accentEnd`, it is the lowest along the whole gradient.
        public let measured: Double

        /// Whether the ratio is reached.
        public var passes: Bool { measured >= needed }
    }

    /// Every promised pair of roles with its ratio, in the order of the roles.
    public var pairs: [Pair] {
        Role.allCases.flatMap { (role: Role) -> [Pair] in
            guard let promise = promise(for: role) else { return [] }
            return promise.against.map {
                Pair(role: role, against: $0, needed: promise.ratio, measured: measure(role, against: $0))
            }
        }
    }

    /// The roles that fall short of the promise. A solved theme has none.
    var brokenRoles: [Role] {
        var broken = Set(pairs.filter { !$0.passes }.map(\.role))
        if highlight.lightness - surface.lightness < Shading.visibleStep { broken.insert(.highlight) }
        if surface.lightness - shadow.lightness < Shading.visibleStep { broken.insert(.shadow) }
        return Role.allCases.filter(broken.contains)
    }

    private func promise(for role: Role) -> (against: [Role], ratio: Double)? {
        switch role {
        case .surface, .faceLight, .faceDark, .well, .highlight, .shadow: nil
        case .text: (Role.grounds, promisesEnhancedText ? Contrast.enhancedText : Contrast.text)
        case .secondaryText, .accentText, .destructiveText: (Role.grounds, Contrast.text)
        case .edge, .accent, .accentStart, .accentEnd, .destructive: (Role.grounds, Contrast.graphics)
        case .onAccent: ([.accent, .accentStart, .accentEnd], Contrast.text)
        case .onDestructive: ([.destructive], Contrast.text)
        }
    }

    private var promisesEnhancedText: Bool {
        let best = Contrast.ratio(surface.luminance, Side(inkOn: surface.luminance).end)
        return appearance.isHighContrast || best >= Contrast.enhancedText
    }

    private func measure(_ role: Role, against other: Role) -> Double {
        let direct = self[role].contrast(with: self[other])
        guard other == .accentEnd else { return direct }
        let side: Side = self[role].luminance > accentEnd.luminance ? .lighter : .darker
        let inner = AccentGradient(start: accentStart, end: accentEnd).innerLuminance(nearest: side)
        let isCrossed = (self[role].luminance - inner) * side.sign < 0
        return isCrossed ? 1 : min(direct, Contrast.ratio(self[role].luminance, inner))
    }
}
