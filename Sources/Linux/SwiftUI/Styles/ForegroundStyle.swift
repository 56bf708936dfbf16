/// The style of text and of shapes that have no fill.
public struct ForegroundStyle: ShapeStyle {
    /// Creates the style.
    public init() {}

    public func _ink(in environment: EnvironmentValues) -> _Ink {
        environment.foreground?._ink(in: environment) ?? Color.primary._ink(in: environment)
    }
}

extension ShapeStyle where Self == ForegroundStyle {
    /// The foreground style.
    public static var foreground: ForegroundStyle { ForegroundStyle() }
}

/// The foreground style, at full strength or faded.
public struct HierarchicalShapeStyle: ShapeStyle {
    /// The share of the style's opacity that is kept.
    fileprivate let strength: Double

    public func _ink(in environment: EnvironmentValues) -> _Ink {
        if strength < 1, let own = environment.secondary {
            return own._ink(in: environment).opacity(2 * strength)
        }
        if strength < 1, environment.foreground == nil {
            return Color.secondary._ink(in: environment).opacity(2 * strength)
        }
        return ForegroundStyle()._ink(in: environment).opacity(strength)
    }
}

extension ShapeStyle where Self == HierarchicalShapeStyle {
    /// The foreground style.
    public static var primary: HierarchicalShapeStyle { HierarchicalShapeStyle(strength: 1) }
    /// The foreground style, faded.
    public static var secondary: HierarchicalShapeStyle { HierarchicalShapeStyle(strength: 0.5) }
    /// The foreground style, faded further.
    public static var tertiary: HierarchicalShapeStyle { HierarchicalShapeStyle(strength: 0.25) }
    /// The foreground style, very faint.
    public static var quaternary: HierarchicalShapeStyle { HierarchicalShapeStyle(strength: 0.15) }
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
    private enum SecondaryKey: EnvironmentKey { static let defaultValue: AnyShapeStyle? = nil }
    private enum TintKey: EnvironmentKey { static let defaultValue: AnyShapeStyle? = nil }
    private enum ChosenKey: EnvironmentKey { static let defaultValue: Bool = false }

    /// Whether the app set the foreground style, and not a system control.
    fileprivate var isForegroundChosen: Bool {
        get { self[ChosenKey.self] }
        set { self[ChosenKey.self] = newValue }
    }

    fileprivate var foreground: AnyShapeStyle? {
        get { self[ForegroundKey.self] }
        set { self[ForegroundKey.self] = newValue }
    }

    fileprivate var secondary: AnyShapeStyle? {
        get { self[SecondaryKey.self] }
        set { self[SecondaryKey.self] = newValue }
    }

    fileprivate var tint: AnyShapeStyle? {
        get { self[TintKey.self] }
        set { self[TintKey.self] = newValue }
    }
}

nonisolated extension View {
    /// Sets the style of text and of shapes that have no fill.
    public func foregroundStyle<S: ShapeStyle>(_ style: S) -> some View {
        inheritForeground(AnyShapeStyle(style), nil)
    }

    /// Sets the foreground style, and what `.secondary` stands for.
    public func foregroundStyle<S1: ShapeStyle, S2: ShapeStyle>(_ primary: S1, _ secondary: S2) -> some View {
        inheritForeground(AnyShapeStyle(primary), AnyShapeStyle(secondary))
    }

    /// Sets the foreground color. This is the older spelling of `foregroundStyle`.
    public func foregroundColor(_ color: Color?) -> some View {
        inheritForeground(color.map { AnyShapeStyle($0) }, nil)
    }

    /// Sets the tint of the system's controls.
    public func tint<S: ShapeStyle>(_ tint: S?) -> some View {
        withContext { $0.environment.tint = tint?.building(on: $0.environment) }
    }

    /// Sets the tint of the system's controls.
    @_disfavoredOverload
    public func tint(_ tint: Color?) -> some View {
        self.tint(tint.map { AnyShapeStyle($0) })
    }

    /// Sets a system control's foreground style, which gives way to one that the app set around it.
    func defaultForegroundStyle(_ style: some ShapeStyle) -> some View {
        withContext { context in
            guard !context.environment.isForegroundChosen else { return }
            context.environment.foreground = style.building(on: context.environment)
        }
    }

    private func inheritForeground(_ primary: AnyShapeStyle?, _ secondary: AnyShapeStyle?) -> RuntimeView {
        withContext { context in
            let outer = context.environment
            context.environment.foreground = primary?.building(on: outer)
            context.environment.secondary = secondary?.building(on: outer)
            if outer.isForegroundChosen != (primary != nil) {
                context.environment.isForegroundChosen.toggle()
            }
        }
    }
}

extension ShapeStyle {
    // A style such as `.secondary` builds on the ones it replaces, so it is resolved with those in place.
    // A color does not, and keeping them would double the cost of a comparison with each level of nesting.
    fileprivate func building(on outer: EnvironmentValues) -> AnyShapeStyle {
        if isColor { return AnyShapeStyle(self) }
        return AnyShapeStyle(
            InheritedStyle(base: self, replaced: (outer.foreground, outer.secondary, outer.tint)))
    }
}

extension ShapeStyle {
    fileprivate var isColor: Bool {
        (self as? AnyShapeStyle)?.style.isColor ?? (self is Color || Resolved.self == Color.Resolved.self)
    }
}

private struct InheritedStyle<Base: ShapeStyle>: ShapeStyle {
    let base: Base
    let replaced: (AnyShapeStyle?, AnyShapeStyle?, AnyShapeStyle?)

    func _ink(in environment: EnvironmentValues) -> Ink {
        var environment = environment
        (environment.foreground, environment.secondary, environment.tint) = replaced
        return base._ink(in: environment)
    }
}

/// A style that does not see the second of the inherited styles.
struct PrimaryBasedStyle<Base: ShapeStyle>: ShapeStyle {
    let base: Base

    func _ink(in environment: EnvironmentValues) -> Ink {
        guard environment.secondary != nil else { return base._ink(in: environment) }
        var environment = environment
        environment.secondary = nil
        return base._ink(in: environment)
    }
}
