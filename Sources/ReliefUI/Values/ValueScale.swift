import SwiftUI

/// Maps between values and places on a track. No range, step or value can make it trap or give NaN.
struct ValueScale: Equatable {
    let lower: Double
    let upper: Double
    let step: Double?

    init<V: BinaryFloatingPoint>(_ bounds: ClosedRange<V>, step: V.Stride?)
    where V.Stride: BinaryFloatingPoint {
        lower = Double(bounds.lowerBound)
        upper = Double(bounds.upperBound)
        let size = Double(step ?? 0)
        self.step = size > 0 && size.isFinite ? size : nil
    }

    /// Whether there is anything to choose between. If not, the control never writes.
    var isUsable: Bool { span > 0 && span.isFinite }

    /// How far a key or a swipe moves: one step, but between a hundredth and the whole of the range.
    var notch: Double {
        guard let step else { return span / 20 }
        return step * max((span / 100 / step).rounded(.down), 1)
    }

    /// The number of notches along the track.
    var notches: Double { isUsable && (span / notch).isFinite ? max(span / notch, 1) : 1 }

    private var span: Double { upper - lower }

    /// The value within the bounds. One that is not a number counts as the lowest.
    func clamp(_ value: Double) -> Double { value > lower ? min(value, upper) : lower }

    /// The place of a value, from 0 to 1.
    func fraction(of value: Double) -> Double { isUsable ? (clamp(value) - lower) / span : 0 }

    /// The nearest allowed value to a place.
    func value(at fraction: Double) -> Double { snap(lower + span * fraction) }

    /// The value some notches away.
    func value(_ value: Double, movedBy count: Double) -> Double { snap(clamp(value) + notch * count) }

    private func snap(_ value: Double) -> Double {
        let inside = clamp(value)
        guard let step, (span / step).isFinite else { return inside }
        let count = min(((inside - lower) / step).rounded(), (span / step + 1e-9).rounded(.down))
        // Three steps of 0.1 should be 0.3, and not 0.30000000000000004.
        let digits = pow(10, 6 - log10(step).rounded(.down))
        let tidy = ((lower + count * step) * digits).rounded() / digits
        return clamp(
            tidy.isFinite && abs(tidy - lower - count * step) < step * 1e-12 ? tidy : lower + count * step)
    }

    /// A value in words, with as many decimals as the scale needs.
    func text(for value: Double) -> Text {
        let finest = step.map { $0 == $0.rounded() && lower == lower.rounded() ? 1 : $0 / 10 } ?? span / 100
        let decimals = finest > 0 ? min(max(-log10(finest).rounded(.down), 0), 6) : 0
        return Text(
            clamp(value),
            format: FloatingPointFormatStyle<Double>().precision(.fractionLength(0...Int(decimals))))
    }
}
