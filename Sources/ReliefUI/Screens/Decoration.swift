import SwiftUI

extension View {
    /// Marks this view as decoration: it shows only if its stack has room left after everything else, and
    /// VoiceOver skips it.
    public func reliefDecoration() -> some View {
        ViewThatFits(in: .vertical) {
            self
            Color.clear.frame(width: 0, height: 0)
        }
        .frame(idealHeight: 0)
        .layoutPriority(-1)
        .accessibilityHidden(true)
    }
}
