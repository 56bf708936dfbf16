/// How a shade grows with the shorter side of its surface: a thumb, a control, a card.
struct ShadeScale {
    private typealias Step = (side: Double, offset: Double, radius: Double)

    static let outer: ShadeScale = .init(steps: [(0, 0, 0), (28, 2, 2), (50, 5, 6), (160, 9, 10)])
    static let inner: ShadeScale = .init(steps: [(0, 0, 0), (10, 1.25, 1.25), (50, 3, 3), (160, 5, 5)])
    static let ridge: ShadeScale = .init(steps: [(0, 0, 0), (28, 1.25, 1), (50, 1.75, 1.25)])

    private let steps: [Step]

    func offset(side: Double) -> Double { value(side: side) { $0.offset } }

    func radius(side: Double) -> Double { value(side: side) { $0.radius } }

    private func value(side: Double, of part: (Step) -> Double) -> Double {
        for (low, high) in zip(steps, steps.dropFirst()) where side < high.side {
            return part(low) + (part(high) - part(low)) * (side - low.side) / (high.side - low.side)
        }
        return steps.last.map(part) ?? 0
    }
}
