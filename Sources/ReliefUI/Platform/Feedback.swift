import SwiftUI

// Only UIKit brings this module along.
#if os(macOS) || os(watchOS)
    import Accessibility
#endif

/// Has VoiceOver say something, without moving its cursor.
@MainActor
func announce(_ words: String) { AccessibilityNotification.Announcement(words).post() }

/// What a control lets the hand feel.
enum Haptic {
    case action, step, error
}

extension View {
    /// Plays a haptic when a value changes to one that passes a test. visionOS has none.
    func haptic<Value: Equatable>(
        _ haptic: Haptic, trigger: Value, when condition: @escaping (Value) -> Bool = { _ in true }
    ) -> some View {
        #if os(visionOS)
            self
        #else
            let feedback: SensoryFeedback =
                switch haptic {
                case .action: .impact(weight: .light)
                case .step: .selection
                case .error: .error
                }
            return sensoryFeedback(feedback, trigger: trigger) { _, new in condition(new) }
        #endif
    }

    /// Reports whether the pointer is over the view, where there can be one.
    func onPointer(_ action: @escaping (Bool) -> Void) -> some View {
        #if os(tvOS) || os(watchOS)
            self
        #else
            onHover(perform: action)
        #endif
    }
}
