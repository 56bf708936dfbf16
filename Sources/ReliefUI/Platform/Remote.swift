#if os(tvOS) || os(watchOS)
    import SwiftUI

    /// Steps a focused control with what a TV or a watch has in place of arrow keys.
    struct RemoteSteps: ViewModifier {
        /// The steps of a move to the right.
        let forward: Double
        let step: (Double) -> Void
        let takeFocus: () -> Void

        #if os(tvOS)
            // Up and down are left to move the focus.
            func body(content: Content) -> some View {
                content.onMoveCommand { direction in
                    if direction == .left || direction == .right {
                        step(direction == .right ? forward : -forward)
                    }
                }
            }
        #else
            @State private var detent: Int = 0

            // The crown goes to the control that was touched last.
            func body(content: Content) -> some View {
                content
                    .digitalCrownRotation(
                        detent: $detent, from: -1_000_000, through: 1_000_000, by: 1, sensitivity: .medium
                    )
                    .onChange(of: detent) { old, new in step(Double(new - old)) }
                    .simultaneousGesture(TapGesture().onEnded(takeFocus))
            }
        #endif
    }
#endif
