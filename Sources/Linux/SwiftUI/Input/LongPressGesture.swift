/// A finger that stays down and still. Its value is `true` from the moment that it lands.
public struct LongPressGesture {
    /// The seconds after which the gesture ends.
    public var minimumDuration: Double
    /// How far the finger may stray before the gesture is cancelled.
    public var maximumDistance: CGFloat

    /// Creates the gesture.
    public init(minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10) {
        (self.minimumDuration, self.maximumDistance) = (minimumDuration, maximumDistance)
    }
}

extension LongPressGesture: Gesture {
    public typealias Value = Bool

    nonisolated public func _recognizer(for listener: _GestureListener<Bool>) -> _GestureRecognizer {
        _GestureRecognizer(behavior: .longPress(self, listener))
    }
}

nonisolated extension View {
    /// Runs an action when a finger has stayed on the view for some seconds.
    public func onLongPressGesture(
        minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, perform action: @escaping () -> Void,
        onPressingChanged: ((Bool) -> Void)? = nil
    ) -> some View {
        let listener = _GestureListener(
            changed: { onPressingChanged?($0) }, ended: { _ in action() },
            finished: { onPressingChanged?(false) })
        return responding(
            .longPress(
                LongPressGesture(minimumDuration: minimumDuration, maximumDistance: maximumDistance), listener
            ))
    }

    /// The older spelling of `onLongPressGesture`.
    @_disfavoredOverload
    public func onLongPressGesture(
        minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, pressing: ((Bool) -> Void)? = nil,
        perform action: @escaping () -> Void
    ) -> some View {
        onLongPressGesture(
            minimumDuration: minimumDuration, maximumDistance: maximumDistance, perform: action,
            onPressingChanged: pressing)
    }
}
