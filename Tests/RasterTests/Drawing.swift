import DisplayList
import Foundation
import Raster

// Short ways to write display lists and to compare their pictures.

extension RGBA {
    static let black = RGBA(red: 0, green: 0, blue: 0)
    static let white = RGBA(red: 1, green: 1, blue: 1)
    static let red = RGBA(red: 1, green: 0, blue: 0)
    static let blue = RGBA(red: 0, green: 0, blue: 1)
    static let clear = RGBA(red: 0, green: 0, blue: 0, alpha: 0)
}

extension Ramp {
    init(_ colors: [RGBA], space: Space = .oklab) {
        let stops = colors.enumerated().map {
            Stop(color: $1, location: Double($0) / Double(colors.count - 1))
        }
        self.init(stops: stops, space: space)
    }
}

extension Outline {
    init(circleIn rect: CGRect) {
        self.init(rect, radius: rect.width / 2, isContinuous: false)
    }

    /// A rounded rectangle, with the corners that Apple's paths have.
    init(_ rect: CGRect, radius: CGFloat, isContinuous: Bool = true) {
        let radius = min(radius, rect.width / 2, rect.height / 2)
        func onEdge(_ side: CGFloat) -> [CGFloat] {
            let reach = min(side / 2 / radius, 1.528665)
            let room = (reach - 1) / 0.528665
            return [reach, 0.96 + 0.12849 * room, 0.82 + 0.048407 * room]
        }
        let middle: [(CGFloat, CGFloat)] = [
            (0.631494, 0.0749114), (0.372824, 0.169060), (0.169060, 0.372824), (0.0749114, 0.631494),
        ]
        let corner: [(CGFloat, CGFloat)] =
            isContinuous
            ? onEdge(rect.width).map { ($0, 0) } + middle + onEdge(rect.height).reversed().map { (0, $0) }
            : [(1, 0), (0.4477, 0), (0, 0.4477), (0, 1)]
        self.init()
        for (isRight, isBottom) in [(true, false), (true, true), (false, true), (false, false)] {
            let points = (isRight == isBottom ? corner.reversed() : corner).map { x, y in
                CGPoint(
                    x: isRight ? rect.maxX - x * radius : rect.minX + x * radius,
                    y: isBottom ? rect.maxY - y * radius : rect.minY + y * radius)
            }
            segments.append(segments.isEmpty ? .move(points[0]) : .line(points[0]))
            segments += stride(from: 1, to: points.count, by: 3).map {
                .curve(points[$0], points[$0 + 1], points[$0 + 2])
            }
        }
        segments.append(.close)
    }
}

extension DrawItem {
    static func box(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat, _ color: RGBA = .black)
        -> Self
    {
        .shape(Region(Outline(CGRect(x: x, y: y, width: width, height: height))), .color(color))
    }

    static func disc(_ x: CGFloat, _ y: CGFloat, _ side: CGFloat, _ color: RGBA = .black) -> Self {
        .shape(Region(Outline(circleIn: CGRect(x: x, y: y, width: side, height: side))), .color(color))
    }

    @MainActor
    static func label(_ block: TextBlock, x: CGFloat = 0, y: CGFloat = 0, _ paint: Paint = .color(.black))
        -> Self
    {
        let size = Typesetter.shared.metrics(of: block).size
        return .text(block, frame: CGRect(origin: CGPoint(x: x, y: y), size: size), paint)
    }

    func with(_ effect: Effect) -> Self {
        .group(effect, [self])
    }

    func shadow(_ color: RGBA = .black, radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0) -> Self {
        with(.shadow(Shadow(color: color, radius: radius, x: x, y: y)))
    }
}

@MainActor
func draw(_ items: [DrawItem], width: CGFloat = 100, height: CGFloat = 100, scale: CGFloat = 1) throws
    -> Bitmap
{
    try Renderer().render(items, size: CGSize(width: width, height: height), scale: scale)
}

extension Bitmap {
    var words: [UInt32] { withPremultipliedPixels(Array.init) }

    /// The smallest rectangle of pixels that holds all that is not clear.
    var ink: CGRect {
        words.enumerated().reduce(CGRect.null) { box, pixel in
            pixel.element == 0
                ? box
                : box.union(CGRect(x: pixel.offset % width, y: pixel.offset / width, width: 1, height: 1))
        }
    }

    /// The largest difference in any premultiplied part of any pixel, in levels.
    func distance(to other: Bitmap) -> Int {
        zip(words, other.words).lazy.filter { $0 != $1 }.map { first, second in
            [0, 8, 16, 24].map { abs(Int(first >> $0 & 255) - Int(second >> $0 & 255)) }.reduce(0, Swift.max)
        }.reduce(0, Swift.max)
    }
}
