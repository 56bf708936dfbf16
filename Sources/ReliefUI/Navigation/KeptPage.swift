import SwiftUI

extension View {
    /// Keeps a page and its state while another shows, out of reach of touches, keys and VoiceOver.
    func keptPage(isShown: Bool) -> some View {
        disabled(!isShown).allowsHitTesting(isShown).accessibilityHidden(!isShown).reliefUngrouped()
    }
}
