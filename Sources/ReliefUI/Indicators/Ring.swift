import SwiftUI

/// A round track that is small by itself, and grows to hold a label in its middle.
struct Ring<Center: View, Content: View>: View {
    let sweep: Double
    let center: Center?
    @ViewBuilder let content: (Arc) -> Content
    @Environment(\.font) private var font
    let metrics: ReliefMetrics = .init()

    var body: some View {
        let side = metrics.scaled(center == nil ? 48 : 104)
        return Square {
            ZStack { center }
                .font(font ?? Font.title3.weight(.semibold))
                .monospacedDigit()
                .foregroundStyle(.reliefText)
                .multilineTextAlignment(.center)
                .padding(center == nil ? 0 : metrics.scaled(24))
        }
        .leastSize(width: side, height: side)
        .background {
            GeometryReader { proxy in
                content(
                    Arc(
                        start: -sweep / 2, end: sweep / 2,
                        thickness: min(4.5 + proxy.size.width * 0.06, metrics.scaled(15))))
            }
        }
    }
}
