import SwiftUI

/// Relief's own few words, such as "Back" and "Show password", in the language of the environment's locale.
///
/// ```swift
/// @Environment(\.reliefStrings) private var strings
/// Button(strings[.close]) {}
/// ```
///
/// Besides English they come in Arabic, Simplified Chinese, French, German, Hindi, Japanese, Korean,
/// Portuguese, Russian and Spanish, all model-translated. An entry for the English word in the app's
/// `Localizable` strings wins over those, and `reliefStrings(_:)` wins over both.
public struct ReliefStrings: Equatable, Sendable {
    fileprivate let locale: Locale
    fileprivate let overrides: [Key: String]

    /// A word, with numbers for its placeholders: `%lld` in order, or `%2$lld` by place.
    public subscript(key: Key, numbers: Double...) -> String {
        let template =
            overrides[key] ?? Bundle.main.localizedString(forKey: key.english, value: own(key), table: nil)
        // `String(format:)` would crash on a template with a wrong placeholder.
        return numbers.enumerated().reduce(template) { text, number in
            let digits = number.element.formatted(.number.locale(locale))
            let place = text.range(of: "%\(number.offset + 1)$lld") ?? text.range(of: "%lld")
            return place.map { text.replacingCharacters(in: $0, with: digits) } ?? text
        }
    }

    private func own(_ key: Key) -> String {
        let code = locale.language.languageCode?.identifier ?? ""
        let table = Self.translations[
            code == "zh" ? String(locale.language.maximalIdentifier.prefix(7)) : code]
        return table?[key] ?? key.english
    }
}

private struct OverridesKey: EnvironmentKey {
    static let defaultValue: [ReliefStrings.Key: String] = [:]
}

extension EnvironmentValues {
    /// Relief's own words, in the locale's language and with the app's overrides.
    public var reliefStrings: ReliefStrings { ReliefStrings(locale: locale, overrides: stringOverrides) }

    fileprivate var stringOverrides: [ReliefStrings.Key: String] {
        get { self[OverridesKey.self] }
        set { self[OverridesKey.self] = newValue }
    }
}

extension View {
    /// Replaces some of Relief's own words, for this view and those inside it.
    ///
    /// ```swift
    /// content.reliefStrings([.back: String(localized: "Go back")])
    /// ```
    public func reliefStrings(_ overrides: [ReliefStrings.Key: String]) -> some View {
        transformEnvironment(\.stringOverrides) { $0.merge(overrides) { $1 } }
    }
}
