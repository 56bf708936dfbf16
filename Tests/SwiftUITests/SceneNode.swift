import SwiftUI
import Testing

/// A node of a recorded scene, which turns itself into a view as large as the canvas.
final class SceneNode: Decodable, Sendable {
    struct Figure: Decodable {
        let type: String
        let frame: [Double]
        let radius: Double?
        let style: String?

        var bounds: CGRect { rect(frame[0], frame[1], frame[2], frame[3]) }

        var shape: AnyShape {
            let corners: RoundedCornerStyle = style == "circular" ? .circular : .continuous
            return switch type {
            case "rect": AnyShape(Rectangle())
            case "circle": AnyShape(Circle())
            case "capsule": AnyShape(Capsule(style: corners))
            default: AnyShape(RoundedRectangle(cornerRadius: radius ?? 0, style: corners))
            }
        }
    }

    struct Gradient: Decodable {
        let colors: [[Double]]
        let space: String
        let start: [Double]?
        let end: [Double]?
        let center: [Double]?

    }

    struct Fill: Decodable {
        let color: [Double]?
        let linear: Gradient?
        let angular: Gradient?

        func style(in bounds: CGRect) throws -> AnyShapeStyle {
            func unit(_ parts: [Double]?) throws -> UnitPoint {
                let parts = try #require(parts)
                return UnitPoint(
                    x: (parts[0] - bounds.minX) / bounds.width, y: (parts[1] - bounds.minY) / bounds.height)
            }
            guard let gradient = linear ?? angular else {
                return AnyShapeStyle(Color(parts: try #require(color)))
            }
            let colors = gradient.colors.map(Color.init(parts:))
            return try linear == nil
                ? AnyShapeStyle(AngularGradient(colors: colors, center: unit(gradient.center)))
                : AnyShapeStyle(
                    LinearGradient(
                        colors: colors, startPoint: unit(gradient.start), endPoint: unit(gradient.end)))
        }
    }

    struct Cast: Decodable {
        let color: [Double]
        let radius: Double
        let x: Double
        let y: Double
    }

    struct Grid: Decodable {
        let origin: [Double]
        let cell: Double
        let values: [[Double]]

        @MainActor var view: some View {
            VStack(spacing: 0) {
                ForEach(values.indices, id: \.self) { row in
                    HStack(spacing: 0) {
                        ForEach(values[row].indices, id: \.self) {
                            Color.white.opacity(values[row][$0] / 255)
                        }
                    }
                }
            }
            .placed(
                in: rect(origin[0], origin[1], cell * Double(values[0].count), cell * Double(values.count)))
        }
    }

    let fill: Figure?
    let stroke: Figure?
    let cutOut: Figure?
    let lineWidth: Double?
    let paint: Fill?
    let group: [SceneNode]?
    let shadow: Cast?
    let blur: Double?
    let mask: SceneNode?
    let coverageGrid: Grid?
    let of: SceneNode?

    @MainActor
    func view() throws -> AnyView {
        if let coverageGrid { return AnyView(coverageGrid.view) }
        if let of { return try AnyView(effect(on: of.view())) }
        if let group {
            let layers = try group.map { try $0.view() }
            return AnyView(ZStack { ForEach(layers.indices, id: \.self) { layers[$0] } })
        }
        let (figure, paint) = try (#require(fill ?? stroke), #require(paint))
        let shape = lineWidth.map { AnyShape(figure.shape.stroke(lineWidth: $0)) } ?? figure.shape
        return try AnyView(
            shape.fill(paint.style(in: figure.bounds)).placed(in: figure.bounds)
                .environment(
                    \.gradientSpace, (paint.linear ?? paint.angular)?.space == "oklab" ? .oklab : .srgb))
    }

    @MainActor
    private func effect(on view: AnyView) throws -> any View {
        if let blur { return view.blur(radius: blur) }
        if let mask { return try view.mask(mask.view()) }
        if let shadow {
            return view.shadow(
                color: Color(parts: shadow.color), radius: shadow.radius, x: shadow.x, y: shadow.y)
        }
        let hole = try #require(cutOut)
        var rest = Path(rect(-2_000, -2_000, 4_000, 4_000))
        rest.addPath(hole.shape.path(in: hole.bounds))
        return view.clipShape(rest, style: FillStyle(eoFill: true))
    }
}

extension View {
    fileprivate func placed(in bounds: CGRect) -> some View {
        frame(width: bounds.width, height: bounds.height).position(x: bounds.midX, y: bounds.midY)
    }
}

extension Color {
    /// From red, green and blue out of 255, and alpha out of 1.
    init(parts: [Double]) {
        self.init(red: parts[0] / 255, green: parts[1] / 255, blue: parts[2] / 255, opacity: parts[3])
    }
}
