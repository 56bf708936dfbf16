/// Whether a control is enabled, pressed, under the pointer and focused.
public struct ReliefControlState: Hashable, Sendable {
    /// Whether it takes input.
    public var isEnabled: Bool
    /// Whether a finger or a key is holding it down.
    public var isPressed: Bool
    /// Whether the pointer is over it.
    public var isHovered: Bool
    /// Whether it has the keyboard's focus.
    public var isFocused: Bool

    /// Creates a state. With no arguments it is that of a control at rest.
    public init(
        isEnabled: Bool = true, isPressed: Bool = false, isHovered: Bool = false, isFocused: Bool = false
    ) {
        self.isEnabled = isEnabled
        self.isPressed = isPressed
        self.isHovered = isHovered
        self.isFocused = isFocused
    }

    /// The state for a part of the control that does or does not carry the focus ring.
    public func focused(_ isFocused: Bool) -> ReliefControlState {
        var state = self
        state.isFocused = isFocused
        return state
    }
}
