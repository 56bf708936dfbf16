import SwiftUI

extension View {
    /// Animates this view when a value changes, unless Reduce Motion is on.
    public func reliefAnimation<Value: Equatable>(
        _ animation: Animation = .spring(duration: 0.3, bounce: 0.15), value: Value
    )
        -> some View
    {
        modifier(Motion(animation: animation, value: value))
    }
}

private struct Motion<Value: Equatable>: ViewModifier {
    let animation: Animation
    let value: Value
    @Environment(\.accessibilityReduceMotion) private var reduceMotion

    func body(content: Content) -> some View {
        content.animation(reduceMotion ? nil : animation, value: value)
    }
}
