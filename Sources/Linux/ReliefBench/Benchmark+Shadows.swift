import DisplayList
import Foundation
import Raster

extension Benchmark {
    /// One cold frame of a phone's screen at 3x: 32 shapes, each with two chained shadows of radius 10.
    static let shadows: Benchmark = Benchmark(name: "shadows") {
        let tiles: [(frame: CGRect, radius: CGFloat)] = (0..<32).map { index in
            let side: CGFloat = CGFloat(64 + index % 5)
            let center: CGPoint = CGPoint(
                x: (Double(index % 4) + 0.5) * 393 / 4, y: (Double(index / 4) + 0.5) * 852 / 8)
            let frame: CGRect = CGRect(
                x: center.x - side / 2, y: center.y - side / 2, width: side, height: side)
            return (frame, index.isMultiple(of: 2) ? side / 2 : 16)
        }
        let dark: Shadow = Shadow(
            color: RGBA(red: 0, green: 0, blue: 0, alpha: 0.2), radius: 10, x: 10, y: 10)
        let light: Shadow = Shadow(
            color: RGBA(red: 1, green: 1, blue: 1, alpha: 0.7), radius: 10, x: -5, y: -5)
        let items: [DrawItem] =
            [Sketch.background(Sketch.phone)]
            + tiles.map { tile in
                let face: DrawItem = .shape(
                    Region(Sketch.rounded(tile.frame, radius: tile.radius)), .color(Sketch.surface))
                return .group(.shadow(light), [.group(.shadow(dark), [face])])
            }
        let time: Double = try Timing.median { _ in
            _ = try Renderer().render(items, size: Sketch.phone, scale: 3)
        }

        // Chromium casts both shadows from the shape alone, which is less work than chaining them.
        let shapes: [[CGFloat]] = tiles.map {
            [$0.frame.minX, $0.frame.minY, $0.frame.width, $0.radius].map { $0 * 3 }
        }
        let script: String = """
            context.shadowColor = "transparent";
            context.fillStyle = "#E4E7EE";
            context.fillRect(0, 0, 1179, 2556);
            context.shadowBlur = 2 * 0.95 * 10 * 3;
            for (const [x, y, side, radius] of \(shapes)) {
                context.beginPath();
                context.roundRect(x, y, side, side, radius);
                for (const [color, offset] of [["rgba(255,255,255,0.7)", -15], ["rgba(0,0,0,0.2)", 30]]) {
                    context.shadowColor = color;
                    context.shadowOffsetX = context.shadowOffsetY = offset;
                    context.fill();
                }
            }
            """
        return [
            Row(
                work: "32 shapes with two shadows each, cold, at 3x", milliseconds: time,
                peer: try Chromium.time(width: 1_179, height: 2_556, draw: script))
        ]
    }
}
