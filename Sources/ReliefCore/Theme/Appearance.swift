/// One of the four combinations of color scheme and contrast that the system offers.
public enum Appearance: String, CaseIterable, Codable, Sendable {
    /// Light mode.
    case light
    /// Dark mode.
    case dark
    /// Light mode with Increase Contrast.
    case lightHighContrast
    /// Dark mode with Increase Contrast.
    case darkHighContrast

    /// Creates the appearance for two system settings.
    public init(isDark: Bool, isHighContrast: Bool) {
        self = isHighContrast ? (isDark ? .darkHighContrast : .lightHighContrast) : (isDark ? .dark : .light)
    }

    /// Whether the color scheme is dark.
    public var isDark: Bool { self == .dark || self == .darkHighContrast }

    /// Whether Increase Contrast is on.
    public var isHighContrast: Bool { self == .lightHighContrast || self == .darkHighContrast }
}
