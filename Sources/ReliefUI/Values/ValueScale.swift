import SwiftUI

/// The stops of a number within its bounds: one at each step, and one at each end.
///
/// All stepping of floating-point values is done here. Decimal steps are counted in whole units of their last
/// digit, so three steps of 0.1 are exactly 0.3. No range, step or value can make it trap or give NaN.
struct ValueScale {
    let lower: Double
    let upper: Double
    /// The distance between stops. Without one, any value is allowed.
    private(set) var step: Double?
    /// The value that steps are counted from.
    private var origin: Double
    /// The relative rounding error of the type that holds the number.
    private let precision: Double

    init<V: BinaryFloatingPoint>(_ bounds: ClosedRange<V>, step: Double) {
        (lower, upper) = (bounds.lowerBound.asWritten, bounds.upperBound.asWritten)
        (origin, precision) = (lower, Double(V.ulpOfOne))
        self.step = step > 0 && step.isFinite && upper > lower ? min(step, upper - lower) : nil
    }

    /// Whether there is a track to choose along. If not, a slider or dial never writes.
    var isUsable: Bool { span > 0 && span.isFinite }

    /// The scale for a track, on which steps too fine to count are no steps.
    var forTrack: ValueScale { span / (step ?? span) < 1e12 ? self : with(step: nil, from: lower) }

    /// The scale that keys and VoiceOver move along. Where any value is allowed, it has twenty steps.
    var forKeys: ValueScale {
        guard step == nil, isUsable else { return self }
        let unit = Self.unit(of: [lower, upper]) ?? 1
        let whole = unit == 1 ? span : (span * unit).rounded()
        return with(step: whole / (20 * unit), from: lower)
    }

    /// The number of the last stop, counted from 0. It is at least 1.
    var lastIndex: Double { isUsable ? max(index(of: upper).rounded(.up), 1) : 1 }

    private var span: Double { upper - lower }

    /// The scale with its steps counted from a value, if that is not one of its stops.
    func passing(through value: Double) -> ValueScale {
        let place = index(of: value)
        let isStop = abs(place) < 1e12 && (value == upper || place == place.rounded())
        return isStop ? self : with(step: step, from: value)
    }

    /// The value within the bounds. One that is not a number counts as the lowest.
    func clamp(_ value: Double) -> Double { (value > lower ? min(value, upper) : lower) + 0 }

    /// Whether a value would be stored as another.
    func isSame(_ value: Double, as stored: Double) -> Bool {
        abs(value - stored) <= abs(value) * precision / 2
    }

    /// The place of a value, from 0 to 1.
    func fraction(of value: Double) -> Double { isUsable ? (clamp(value) - lower) / span : 0 }

    /// The nearest allowed value to a place.
    func value(at fraction: Double) -> Double {
        let exact = fraction >= 1 ? upper : clamp(lower + span * fraction)
        let (below, above) = (snap(exact, .down), snap(exact, .up))
        return exact - below < above - exact ? below : above
    }

    /// The next allowed value in a direction, which is the value itself if that is allowed.
    func snap(_ value: Double, _ rule: FloatingPointRoundingRule) -> Double {
        step == nil || value >= upper ? clamp(value) : stop(index(of: value).rounded(rule))
    }

    /// The value some stops away, or an end for an infinite count.
    func value(_ value: Double, movedBy count: Double) -> Double {
        let current = clamp(value)
        guard count.isFinite else { return count > 0 ? upper : count < 0 ? lower : current }
        guard step != nil, count != 0 else { return current }
        let next = stop(index(of: current).rounded(count > 0 ? .down : .up) + count.rounded(.awayFromZero))
        return count > 0 ? max(next, current) : min(next, current)
    }

    /// How many steps a value is from the origin. It is a whole number for a value at a step.
    func index(of value: Double) -> Double {
        guard let step else { return 0 }
        let exact = (clamp(value) - origin) / step
        return abs(exact - exact.rounded()) * step <= slack(at: value) ? exact.rounded() : exact
    }

    /// The value at a whole number of steps, or the end that it would pass.
    func stop(_ index: Double) -> Double {
        guard let step else { return lower }
        let value =
            Self.unit(of: [origin, step]).map {
                ((origin * $0).rounded() + index * (step * $0).rounded()) / $0
            } ?? origin + index * step
        return clamp([lower, upper, 0].first { abs($0 - value) <= slack(at: value) } ?? value)
    }

    /// A value in words, with as many decimals as the scale needs. Zero never has a sign.
    func text(for value: Double, leastDecimals: Int = 0) -> Text {
        let shown = max(decimals, leastDecimals)
        let rounded = abs(clamp(value)) * pow(10, Double(shown)) <= 0.5 ? 0 : clamp(value)
        return Text(rounded, format: FloatingPointFormatStyle<Double>().precision(.fractionLength(0...shown)))
    }

    private var decimals: Int {
        let finest = step ?? span / 100
        guard finest > 0 else { return 0 }
        let needed = Int(min(max(-log10(finest).rounded(.down), 0), 15))
        guard let step else { return needed }
        return [origin, step, upper].filter(\.isFinite).reduce(needed) { most, number in
            let own = Self.unit(of: [number]).map { Int(log10($0).rounded()) } ?? .max
            return max(most, own <= needed + 4 ? own : needed + 1)
        }
    }

    /// How far a value may be from a stop through rounding alone.
    private func slack(at value: Double) -> Double {
        min(2 * (abs(value) * precision + abs(origin) * .ulpOfOne), (step ?? 0) / 4)
    }

    private func with(step: Double?, from origin: Double) -> ValueScale {
        var scale = self
        (scale.step, scale.origin) = (step, origin)
        return scale
    }

    /// The least power of ten that makes some numbers whole, if a `Double` can still count them exactly.
    private static func unit(of numbers: [Double]) -> Double? {
        sequence(first: 1.0) { $0 < 1e22 ? $0 * 10 : nil }.first { unit in
            numbers.allSatisfy { abs($0 * unit) < 1e15 && ($0 * unit).rounded() / unit == $0 }
        }
    }
}

extension BinaryFloatingPoint {
    /// The number that this one is printed as: 0.1 for the `Float` 0.1, and not 0.10000000149.
    var asWritten: Double {
        get {
            let isCoarse = Self.significandBitCount < Double.significandBitCount
            return isCoarse ? Double("\(self)") ?? Double(self) : Double(self)
        }
        set { self = Self(newValue) }
    }
}
