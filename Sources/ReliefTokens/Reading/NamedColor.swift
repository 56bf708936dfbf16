import ReliefCore

/// A color from a file, with a value or an error in each appearance.
public struct NamedColor: Sendable {
    /// The name that an app looks up, or a token's path with dots.
    public internal(set) var name: String
    /// The appearances that the file gives a value of their own. The others fall back on one of these.
    public let declaredAppearances: Set<Appearance>
    /// Why the color has no value in any appearance, if so.
    public let error: ReadError?
    /// Warnings about values that are valid but probably not what their author meant.
    public package(set) var notes: [String] = []

    /// Whether one value serves all four appearances.
    package let isUniform: Bool
    private let value: @Sendable (Appearance) -> Result<SRGB, ReadError>

    init(
        name: String, declared: Set<Appearance>,
        value: @escaping @Sendable (Appearance) -> Result<SRGB, ReadError>
    ) {
        self.name = name
        declaredAppearances = declared
        error = nil
        isUniform = false
        self.value = value
    }

    /// Creates a color that is the same in every appearance.
    package init(name: String, _ result: Result<SRGB, ReadError>) {
        self.name = name
        error = if case .failure(let error) = result { error } else { nil }
        declaredAppearances = error == nil ? [.light] : []
        isUniform = true
        value = { _ in result }
    }

    /// Creates a color from its values in light and in any other appearances.
    ///
    /// It declares those in `given`, and those in which an alias leads to another value.
    init(name: String, values: [Appearance: Result<SRGB, ReadError>], given: Set<Appearance>) {
        var own: [Appearance: Result<SRGB, ReadError>] = [:]
        for appearance in Appearance.allCases {
            guard let value = values[appearance] else { continue }
            if given.contains(appearance) || value != own.serving(appearance) { own[appearance] = value }
        }
        let light = own[.light] ?? .failure(.noValue(of: name, in: .light))
        if own.values.allSatisfy({ $0 == light }), own.count == 1 || (try? light.get()) == nil {
            self.init(name: name, light)
        } else {
            self.init(name: name, declared: Set(own.keys)) { [own] in own.serving($0) ?? light }
        }
    }

    /// The color in an appearance, not clipped and with its alpha.
    public func color(for appearance: Appearance) throws(ReadError) -> SRGB {
        try value(appearance).get()
    }

    package func result(for appearance: Appearance) -> Result<SRGB, ReadError> { value(appearance) }
}

extension Appearance {
    /// This appearance, and then those whose value serves where it has none.
    var fallbacks: [Appearance] { [self, isDark ? .dark : .light, .light] }
}

extension Dictionary where Key == Appearance {
    /// The value for an appearance, or for the nearest that it falls back on.
    func serving(_ appearance: Appearance) -> Value? {
        self[appearance] ?? self[appearance.isDark ? .dark : .light] ?? self[.light]
    }
}
