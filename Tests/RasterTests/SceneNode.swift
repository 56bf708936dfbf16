import DisplayList
import Foundation
import Testing

/// A node of a recorded scene, which turns itself into a display list.
final class SceneNode: Decodable, Sendable {
    struct Shape: Decodable {
        let type: String
        let frame: [Double]
        let radius: Double?
        let style: String?

        var outline: Outline {
            let rect = CGRect(x: frame[0], y: frame[1], width: frame[2], height: frame[3])
            return switch type {
            case "rect": Outline(rect)
            case "circle": Outline(circleIn: rect)
            default: Outline(rect, radius: radius ?? .infinity, isContinuous: style != "circular")
            }
        }
    }

    struct Gradient: Decodable {
        let colors: [[Double]]
        let space: String
        let start: [Double]?
        let end: [Double]?
        let center: [Double]?

        var ramp: Ramp { Ramp(colors.map(RGBA.init), space: space == "oklab" ? .oklab : .srgb) }
    }

    struct Fill: Decodable {
        let color: [Double]?
        let linear: Gradient?
        let angular: Gradient?

        func paint() throws -> Paint {
            func point(_ parts: [Double]?) throws -> CGPoint {
                let parts = try #require(parts)
                return CGPoint(x: parts[0], y: parts[1])
            }
            if let linear {
                return try .linear(linear.ramp, start: point(linear.start), end: point(linear.end))
            }
            if let angular {
                return try .angular(
                    angular.ramp, center: point(angular.center), startAngle: 0, endAngle: 2 * .pi)
            }
            return .color(RGBA(try #require(color)))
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

        var items: [DrawItem] {
            values.enumerated().flatMap { row, values in
                values.enumerated().map { column, value in
                    .box(
                        origin[0] + Double(column) * cell, origin[1] + Double(row) * cell, cell, cell,
                        RGBA([255, 255, 255, value / 255]))
                }
            }
        }
    }

    let fill: Shape?
    let stroke: Shape?
    let cutOut: Shape?
    let lineWidth: Double?
    let paint: Fill?
    let group: [SceneNode]?
    let shadow: Cast?
    let blur: Double?
    let mask: SceneNode?
    let coverageGrid: Grid?
    let of: SceneNode?

    func items() throws -> [DrawItem] {
        if let group { return try group.flatMap { try $0.items() } }
        if let coverageGrid { return coverageGrid.items }
        if let of { return try [.group(effect(), of.items())] }
        let rule: Region.Rule = lineWidth.map { .stroke(Stroke(width: $0)) } ?? .nonZero
        return try [.shape(Region(#require(fill ?? stroke).outline, rule: rule), #require(paint).paint())]
    }

    private func effect() throws -> Effect {
        if let blur { return .blur(radius: blur) }
        if let mask { return .mask(try mask.items()) }
        if let shadow {
            return .shadow(Shadow(color: RGBA(shadow.color), radius: shadow.radius, x: shadow.x, y: shadow.y))
        }
        let everything = Outline(CGRect(x: -2_000, y: -2_000, width: 4_000, height: 4_000))
        return .clip(
            Region(Outline(everything.segments + (try #require(cutOut)).outline.segments), rule: .evenOdd))
    }
}

extension RGBA {
    /// From red, green and blue out of 255, and alpha out of 1.
    init(_ parts: [Double]) {
        self.init(red: parts[0] / 255, green: parts[1] / 255, blue: parts[2] / 255, alpha: parts[3])
    }
}
