extension Palette {
    private struct Request: Hashable {
        let appearance: Appearance
        let surface: HexColor
        let brand: BrandColors
        var labeled: Role?
    }

    private static let recent: Memo<Request, Palette> = .init(capacity: 256)

    /// The palette for content on a surface that has a fill color of its own.
    ///
    /// Its `surface` is exactly the fill, and its accent keeps this one's hue. Since the fill never moves,
    /// a mid-tone gives text 4.5:1 even in high contrast, and white or black has no room for one shade.
    public func on(_ fill: HexColor) -> Palette {
        var brand = brand
        brand.gradient = nil
        return fill == surface
            ? self : Self.solve(Request(appearance: appearance, surface: fill, brand: brand))
    }

    /// The palette for content on the face of one of this palette's fills.
    ///
    /// Its text roles are readable all over that face. Its accent is the face's label, so that a progress ring
    /// shows there, and `onAccent` on an accent face, or `onDestructive` on a destructive one, is that label too.
    public func on(faceOf fill: Fill) -> Palette {
        var brand = brand
        (brand.accent, brand.gradient) = (fill.label, nil)
        let labeled: Role? = fill == accentFill ? .onAccent : fill == destructiveFill ? .onDestructive : nil
        return Self.solve(
            Request(appearance: appearance, surface: fill.worstGround, brand: brand, labeled: labeled))
    }

    /// The same surface and neutral colors with another accent.
    func tinted(_ accent: HexColor) -> Palette {
        var brand = brand
        (brand.accent, brand.gradient) = (accent, nil)
        let solved = Self.solve(Request(appearance: appearance, surface: surface, brand: brand))
        let accented: Set<Role> = [.accent, .accentStart, .accentEnd, .accentText, .onAccent]
        // Stored grounds may differ from solved ones, and the new accent is only sure to suit the solved ones.
        guard solved.grounds == grounds else { return solved }
        return Palette(appearance: appearance, brand: brand) { accented.contains($0) ? solved[$0] : self[$0] }
    }

    private static func solve(_ request: Request) -> Palette {
        recent.value(for: request) {
            let solved = Palette(
                appearance: request.appearance, surface: request.surface, brand: request.brand)
            guard let labeled = request.labeled else { return solved }
            return Palette(appearance: request.appearance, brand: request.brand) {
                $0 == labeled ? request.brand.accent : solved[$0]
            }
        }
    }
}
