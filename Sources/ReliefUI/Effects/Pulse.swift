import SwiftUI

/// Gives its content a strength that breathes between 1 and 0.4, or stays at 1.
struct Pulse<Content: View>: View {
    let isActive: Bool
    @ViewBuilder let content: (Double) -> Content

    var body: some View {
        Cycle(period: 2.4, isRunning: isActive) { phase in
            let swing = cos(2 * Double.pi * phase)
            content(0.7 + 0.3 * swing)
        }
    }
}
