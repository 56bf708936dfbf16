import SwiftUI

/// Where things are along a slider. Places are from the left, whatever the language.
struct TrackGeometry {
    let width: CGFloat
    let thumb: CGFloat
    let isMirrored: Bool

    private var travel: CGFloat { max(width - thumb, 1) }

    func x(at fraction: Double) -> CGFloat {
        thumb / 2 + travel * CGFloat(isMirrored ? 1 - fraction : fraction)
    }

    func fraction(at x: CGFloat) -> Double {
        let share = Double((x - thumb / 2) / travel)
        return isMirrored ? 1 - share : share
    }
}

/// The title and value above a full-width track, which the slider and the range slider share.
struct SliderFrame<Label: View, Track: View>: View {
    let label: Label
    let value: Text
    @ViewBuilder let track: (TrackGeometry) -> Track
    @Environment(\.layoutDirection) private var direction
    let metrics: ReliefMetrics = .init()

    var body: some View {
        let (thumb, isMirrored) = (metrics.thumbSize, direction == .rightToLeft)
        return VStack(alignment: .leading, spacing: (metrics.scale - 1) * 16) {
            LabeledRow(label: label, stacks: true) {
                value.monospacedDigit().foregroundStyle(.reliefSecondaryText).wrapping()
            }
            .accessibilityHidden(true)
            GeometryReader { proxy in
                track(TrackGeometry(width: proxy.size.width, thumb: thumb, isMirrored: isMirrored))
            }
            .frame(height: ReliefMetrics.minimumTarget)
            // A drag's points are never mirrored, so the track does its own mirroring.
            .environment(\.layoutDirection, .leftToRight)
        }
    }
}
