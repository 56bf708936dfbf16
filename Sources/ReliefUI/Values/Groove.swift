import SwiftUI

/// A long thin well, filled with the accent between two places.
struct Groove: View {
    let from: CGFloat
    let to: CGFloat
    var state: ControlState = .init()
    let metrics: Metrics = .init()

    var body: some View {
        let fill = SurfaceLook(
            depth: 0, curvature: 1, fill: state.isEnabled ? .accent : .muted, rim: .decorative)
        return SurfaceView(
            look: SurfaceLook(depth: -1, rim: .track).adjusted(for: state.unfocused), shape: Capsule()
        )
        .overlay(alignment: .leading) {
            SurfaceView(look: fill, shape: Capsule()).frame(width: abs(to - from)).padding(
                .leading, min(from, to))
        }
        .frame(height: metrics.part(10))
    }
}

/// A curved well, filled with the accent along a part of it.
struct ArcGroove: View {
    let track: Arc
    let filled: ClosedRange<Double>
    var state: ControlState = .init()
    @Environment(\.reliefPalette) private var palette

    var body: some View {
        var look = SurfaceLook(depth: -1, rim: .track).adjusted(for: state.unfocused)
        look.thickness = track.thickness
        let colors =
            state.isEnabled ? [palette.accentStart, palette.accentEnd] : [palette.edge, palette.edge]
        let paint = LinearGradient(
            colors: colors.map(Color.init(hex:)), startPoint: .topLeading, endPoint: .bottomTrailing)
        return SurfaceView(look: look, shape: track)
            .overlay {
                Arc(start: filled.lowerBound, end: filled.upperBound, thickness: track.thickness).fill(paint)
            }
    }
}
