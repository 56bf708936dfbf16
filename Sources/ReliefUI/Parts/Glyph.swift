import SwiftUI

/// The marks that Relief's own controls need, drawn as lines so that they need no symbol font.
enum Glyph: Shape {
    case tick, minus, plus, chevron

    nonisolated var layoutDirectionBehavior: LayoutDirectionBehavior { .fixed }

    nonisolated func path(in rect: CGRect) -> Path {
        let across: [(CGFloat, CGFloat)] = [(0, 0.5), (1, 0.5)]
        let lines: [[(CGFloat, CGFloat)]] =
            switch self {
            case .tick: [[(0.03, 0.55), (0.37, 0.87), (0.97, 0.15)]]
            case .minus: [across]
            case .plus: [across, [(0.5, 0), (0.5, 1)]]
            case .chevron: [[(0.05, 0.3), (0.5, 0.75), (0.95, 0.3)]]
            }
        var path = Path()
        for line in lines {
            path.addLines(
                line.map { CGPoint(x: rect.minX + rect.width * $0.0, y: rect.minY + rect.height * $0.1) })
        }
        return path
    }

    @MainActor
    func drawn(size: CGFloat, in color: ReliefColor) -> some View {
        DrawnGlyph(glyph: self, size: size, color: color)
    }
}

private struct DrawnGlyph: View {
    let glyph: Glyph
    let size: CGFloat
    let color: ReliefColor
    @Environment(\.legibilityWeight) private var weight

    var body: some View {
        let width = size / (weight == .bold ? 4 : 5.5)
        return glyph.stroke(color, style: StrokeStyle(lineWidth: width, lineCap: .round, lineJoin: .round))
            .frame(width: size, height: size)
    }
}
