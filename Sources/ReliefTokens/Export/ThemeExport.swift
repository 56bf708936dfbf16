import ReliefCore

/// A theme in the forms that projects use.
///
/// ```swift
/// let export = ThemeExport(.mist, name: "Brand")
/// print(export.swift)  // extension ReliefTheme { static let brand … }
/// print(export.css)
/// ```
public struct ThemeExport: Sendable {
    package let theme: Theme
    let name: String?

    /// Creates the export.
    ///
    /// - Parameters:
    ///   - theme: The theme to write.
    ///   - name: The name of the Swift property (`custom` by default) and of the asset catalog's folder
    ///     (`Relief`). Only its letters and digits are used.
    public init(_ theme: Theme, name: String? = nil) {
        self.theme = theme
        self.name = name.flatMap { $0.upperCamelCased.isEmpty ? nil : $0 }
    }

    /// The theme file, with its keys in a fixed order. It throws if a number in the theme is not finite.
    public var json: String {
        get throws { try ThemeFile.text(of: theme) }
    }
}
