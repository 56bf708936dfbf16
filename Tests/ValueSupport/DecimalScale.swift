import SwiftUI
import TestSupport

/// A range and a step, in whole units of a last decimal digit.
package struct DecimalScale: Sendable {
    private let lower: Int
    private let upper: Int
    private let step: Int
    private let decimals: Int

    package init(lower: Int, upper: Int, step: Int, decimals: Int) {
        (self.lower, self.upper, self.step, self.decimals) = (lower, upper, step, decimals)
    }

    package static let samples: [DecimalScale] = {
        var random = SeededGenerator(seed: 14)
        return (0..<150).map { _ in
            let (lower, step) = (
                Int.random(in: -900...900, using: &random), Int.random(in: 1...99, using: &random)
            )
            return DecimalScale(
                lower: lower, upper: lower + Int.random(in: 1...30 * step, using: &random), step: step,
                decimals: Int.random(in: 0...4, using: &random))
        }
    }()

    /// Steps a control up past the top and down past the bottom. Each value should be what its literal would be.
    @MainActor
    package func walk<V: BinaryFloatingPoint & LosslessStringConvertible>(
        as type: V.Type, with control: (Binding<V>, ClosedRange<V>, V) throws -> (Double) throws -> Void
    ) throws -> (visited: [V], expected: [V]) {
        func number(_ units: Int) -> V { V("\(units)e-\(decimals)") ?? .nan }
        let stops = (Array(stride(from: lower, to: upper, by: step)) + [upper]).map(number)
        let box = Box(number(lower))
        let move = try control(box.binding, number(lower)...number(upper), number(step))
        for direction in [1.0, -1] { for _ in stops { try move(direction) } }
        return (box.writes, Array((stops + stops.dropLast().reversed()).dropFirst()))
    }
}
