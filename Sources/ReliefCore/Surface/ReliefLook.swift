/// How a part of a control looks in each state: a map from the state to a form and a finish.
///
/// ```swift
/// let chip = ReliefLook.key.filled(isOn ? .accent : .surface)
/// let tile = ReliefLook { state in (state.isPressed ? .flush : .raised, ReliefFinish(edge: .soft)) }
/// ```
///
/// Every look gets the same three cues without asking. Disabled, it is flush and muted; under the pointer, it
/// is deeper; and focused, it has a ring.
public struct ReliefLook: Sendable {
    private let pose: @Sendable (ReliefControlState) -> (form: ReliefForm, finish: ReliefFinish)

    /// Creates a look that depends on the state.
    public init(_ pose: @escaping @Sendable (ReliefControlState) -> (form: ReliefForm, finish: ReliefFinish))
    {
        self.pose = pose
    }

    /// Creates a look that a press does not change.
    public init(_ form: ReliefForm, _ finish: ReliefFinish = .init()) {
        self.init { _ in (form, finish) }
    }

    /// A button: raised, and sunken while pressed.
    public static let key: ReliefLook = .init { state in (state.isPressed ? .sunken : .raised, ReliefFinish())
    }
    /// A field or an empty box.
    public static let well: ReliefLook = .init { state in
        (ReliefForm(depth: state.isPressed ? -1.8 : -1), ReliefFinish())
    }
    /// The groove of a slider or a switch. Filled, it is exactly the brand color.
    public static let track: ReliefLook = .init(.sunken, ReliefFinish(fill: .surface.unlabeled))
    /// The pale knob that runs along a track.
    public static let thumb: ReliefLook = .init { state in
        (
            ReliefForm(depth: state.isPressed ? 0.5 : 1, curvature: state.isPressed ? -1 : 1),
            ReliefFinish(fill: .knob, shades: .shadow)
        )
    }
    /// A card. It is decoration, so its edge is soft.
    public static let panel: ReliefLook = .init(
        ReliefForm(depth: 1, curvature: 0), ReliefFinish(edge: .soft, shades: .panel))
    /// A soft well that holds keys, as in a segmented picker.
    public static let trough: ReliefLook = .init(.sunken, ReliefFinish(edge: .soft))
    /// A low key with no glare, for use in a trough.
    public static let insetKey: ReliefLook = .init { state in
        (ReliefForm(depth: state.isPressed ? -1 : 0.55), ReliefFinish(shades: .shadow))
    }
    /// Nothing but the focus ring.
    public static let clear: ReliefLook = .init(.flush, ReliefFinish(fill: .clear))

    /// The look with another fill.
    public func filled(_ fill: ReliefFinish.Fill) -> ReliefLook {
        changing { _, finish in finish.fill = finish.fill.hasLabel ? fill : fill.unlabeled }
    }

    /// The look with another edge.
    public func edged(_ edge: ReliefFinish.Edge) -> ReliefLook {
        changing { _, finish in finish.edge = edge }
    }

    /// The look with any change to its form and finish, in every state.
    public func changing(_ change: @escaping @Sendable (inout ReliefForm, inout ReliefFinish) -> Void)
        -> ReliefLook
    {
        ReliefLook { [pose] state in
            var (form, finish) = pose(state)
            change(&form, &finish)
            return (form, finish)
        }
    }

    /// The form and finish in a state.
    public func resolved(for state: ReliefControlState) -> (form: ReliefForm, finish: ReliefFinish) {
        var (form, finish) = pose(state)
        guard state.isEnabled else { return (.flush, ReliefFinish(fill: finish.fill.disabled, edge: .soft)) }
        if state.isHovered { form.depth = form.depth == 0 ? 0.2 : form.depth * 1.4 }
        finish.hasFocusRing = finish.hasFocusRing || state.isFocused
        return (form, finish)
    }
}

extension ReliefFinish.Fill {
    /// A face with a label turns quiet. One without keeps enough to show a value, as a switch that is on does.
    fileprivate var disabled: Self {
        switch kind {
        case .clear, .knob, .mutedAccent: self
        case .accent, .destructive, .success, .warning: hasLabel ? .muted : .mutedAccent
        default: .muted
        }
    }
}
