/// The style of text and of shapes that have no fill.
public struct ForegroundStyle: ShapeStyle {
    /// Creates the style.
    public init() {}

    public func _ink(in environment: EnvironmentValues) -> _Ink {
        environment.foreground?._ink(in: environment) ?? Color.primary._ink(in: environment)
    }
}

/// The foreground style, at full strength or faded.
public struct HierarchicalShapeStyle: ShapeStyle {
    fileprivate let isSecondary: Bool

    public func _ink(in environment: EnvironmentValues) -> _Ink {
        if isSecondary, environment.foreground == nil { return Color.secondary._ink(in: environment) }
        return ForegroundStyle()._ink(in: environment).opacity(isSecondary ? 0.5 : 1)
    }
}

extension ShapeStyle where Self == HierarchicalShapeStyle {
    /// The foreground style.
    public static var primary: HierarchicalShapeStyle { HierarchicalShapeStyle(isSecondary: false) }
    /// The foreground style, faded.
    public static var secondary: HierarchicalShapeStyle { HierarchicalShapeStyle(isSecondary: true) }
}

/// The style that the system's controls are tinted with.
public struct TintShapeStyle: ShapeStyle {
    /// Creates the style.
    public init() {}

    public func _ink(in environment: EnvironmentValues) -> _Ink {
        environment.tint?._ink(in: environment) ?? Color.accentColor._ink(in: environment)
    }
}

extension ShapeStyle where Self == TintShapeStyle {
    /// The tint.
    public static var tint: TintShapeStyle { TintShapeStyle() }
}

extension EnvironmentValues {
    private enum ForegroundKey: EnvironmentKey { static let defaultValue: AnyShapeStyle? = nil }
    private enum TintKey: EnvironmentKey { static let defaultValue: AnyShapeStyle? = nil }

    fileprivate var foreground: AnyShapeStyle? {
        get { self[ForegroundKey.self] }
        set { self[ForegroundKey.self] = newValue }
    }

    fileprivate var tint: AnyShapeStyle? {
        get { self[TintKey.self] }
        set { self[TintKey.self] = newValue }
    }
}

nonisolated extension View {
    /// Sets the style of text and of shapes that have no fill.
    public func foregroundStyle<S: ShapeStyle>(_ style: S) -> some View {
        inherit(style, as: \.foreground)
    }

    /// Sets the foreground color. This is the older spelling of `foregroundStyle`.
    public func foregroundColor(_ color: Color?) -> some View {
        inherit(color, as: \.foreground)
    }

    /// Sets the tint of the system's controls.
    public func tint<S: ShapeStyle>(_ tint: S?) -> some View {
        inherit(tint, as: \.tint)
    }

    // A style such as `.secondary` builds on the one it replaces, so it is resolved with that one in place.
    private func inherit<S: ShapeStyle>(
        _ style: S?, as keyPath: WritableKeyPath<EnvironmentValues, AnyShapeStyle?> & Sendable
    ) -> RuntimeView {
        withContext { context in
            let outer: AnyShapeStyle? = context.environment[keyPath: keyPath]
            context.environment[keyPath: keyPath] = style.map { style in
                AnyShapeStyle { environment in
                    var environment: EnvironmentValues = environment
                    environment[keyPath: keyPath] = outer
                    return style._ink(in: environment)
                }
            }
        }
    }
}
