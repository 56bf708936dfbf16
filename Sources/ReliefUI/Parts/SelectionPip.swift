import SwiftUI

/// The short bar under the label of what is chosen or on.
struct SelectionPip: View {
    var isEnabled: Bool = true
    var isLarge: Bool = false

    let metrics: ReliefMetrics = .init()

    var body: some View {
        Capsule().fill(isEnabled ? AnyShapeStyle(.reliefBrandMark) : AnyShapeStyle(.reliefSecondaryText))
            .frame(width: (isLarge ? 30 : 16) * metrics.scale, height: isLarge ? 4 : 3)
    }
}
