import DisplayList
import Foundation
import TestSupport

/// Makes display lists of every kind of item and effect, for a canvas of 100 by 150 points.
@MainActor
struct RandomScene {
    var generator: SeededGenerator
    /// How often a number is replaced by an absurd one.
    var hostility = 0.0

    private static let absurdities: [Double] = [
        .nan, .infinity, -.infinity, 0, -5, 1e-300, 1e-5, 1e4, -1e4, 1e9, 1e300,
    ]

    mutating func number(_ range: ClosedRange<Double>) -> Double {
        if Double.random(in: 0..<1, using: &generator) < hostility {
            return Self.absurdities[choice(Self.absurdities.count)]
        }
        let value = Double.random(in: range, using: &generator)
        return range.upperBound > 5 && choice(2) == 0 ? value.rounded() : value
    }

    mutating func choice(_ count: Int) -> Int {
        Int.random(in: 0..<count, using: &generator)
    }

    mutating func items(depth: Int = 3) -> [DrawItem] {
        (0...choice(2)).map { _ in item(depth: depth) }
    }

    mutating func item(depth: Int = 3) -> DrawItem {
        if depth > 0, choice(3) > 0 { return .group(effect(depth: depth - 1), items(depth: depth - 1)) }
        switch choice(6) {
        case 0:
            var block = TextBlock("Soft and low", typeface: Typeface(size: number(8...30)))
            (block.maxWidth, block.typeface.leading) = (number(20...120), number(10...30))
            return .text(block, frame: rect(), paint())
        case 1: return .symbol(name: "star.circle", frame: rect(), paint())
        default: return .shape(region(), paint())
        }
    }

    /// The list with one item, at any depth, replaced, added or removed.
    mutating func edited(_ items: [DrawItem]) -> [DrawItem] {
        guard !items.isEmpty else { return [item()] }
        var items = items
        let index = choice(items.count)
        switch (items[index], choice(6)) {
        case (.group(let effect, let inner), 0...2): items[index] = .group(effect, edited(inner))
        case (_, 3): items.remove(at: index)
        case (_, 4): items.insert(item(depth: 1), at: index)
        default: items[index] = item(depth: 1)
        }
        return items
    }

    private mutating func effect(depth: Int) -> Effect {
        switch choice(8) {
        case 0: .opacity(number(0...1))
        case 1: .clip(region())
        case 2: .mask(items(depth: depth))
        case 3: .blur(radius: number(0...8))
        case 4: .innerShadow(shadow())
        case 5:
            .transform(
                CGAffineTransform(
                    a: number(0.5...1.5), b: number(-0.5...0.5), c: number(-0.5...0.5), d: number(0.5...1.5),
                    tx: number(-20...20), ty: number(-20...20)))
        default: .shadow(shadow())
        }
    }

    private mutating func shadow() -> Shadow {
        Shadow(color: color(), radius: number(0...12), x: number(-10...10), y: number(-10...10))
    }

    private mutating func point() -> CGPoint {
        CGPoint(x: number(-20...90), y: number(-20...140))
    }

    private mutating func rect() -> CGRect {
        CGRect(origin: point(), size: CGSize(width: number(1...80), height: number(1...80)))
    }

    private mutating func region() -> Region {
        var stroke = Stroke(width: number(0...8))
        if choice(2) == 0 {
            (stroke.dash, stroke.dashPhase) = ([number(0...9), number(0...9)], number(0...9))
        }
        (stroke.cap, stroke.join, stroke.miterLimit) = (
            choice(2) == 0 ? .round : .butt, choice(2) == 0 ? .round : .miter, number(1...10)
        )
        let outlines = [
            Outline(rect()), Outline(rect(), radius: 12),
            Outline([.move(point()), .curve(point(), point(), point()), .line(point()), .close]),
        ]
        return Region(outlines[choice(3)], rule: [.nonZero, .nonZero, .evenOdd, .stroke(stroke)][choice(4)])
    }

    private mutating func color() -> RGBA {
        RGBA(
            red: number(0...1), green: number(0...1), blue: number(0...1),
            alpha: choice(2) == 0 ? 1 : number(0...1))
    }

    private mutating func paint() -> Paint {
        let ramp = Ramp(stops: (0..<3).map { _ in Ramp.Stop(color: color(), location: number(0...1)) })
        return switch choice(6) {
        case 0: .linear(ramp, start: point(), end: point())
        case 1: .radial(ramp, center: point(), startRadius: number(0...20), endRadius: number(0...60))
        case 2: .angular(ramp, center: point(), startAngle: number(-4...4), endAngle: number(-4...4))
        default: .color(color())
        }
    }
}
