import SwiftUI

/// The number behind a slider or dial, with its range and step.
///
/// ```swift
/// let value = ReliefValue($level, in: 0...10, step: 0.5)
/// value.move(to: 0.3)  // level is now 3
/// ```
///
/// Decimal steps are exact in `Float` and `Double`, and both ends are allowed even if the step does not fit the
/// range. No range, step or value can make it trap.
/// With nothing to choose between, it never writes.
@MainActor
public struct ReliefValue {
    /// How to show and speak the number, such as with its unit. It is given one within the range.
    public var label: ((Double) -> Text)?

    let scale: ValueScale
    /// The part of the range that the number may move in.
    var limits: ClosedRange<Double> = -.infinity ... .infinity
    // A binding by key path compares equal from one body to the next, which closures never do.
    private let binding: Binding<Double>

    /// Creates a value. Without a step, or with one that is not above zero, any number in the range is allowed.
    public init<V: BinaryFloatingPoint>(
        _ value: Binding<V>, in bounds: ClosedRange<V> = 0...1, step: V.Stride? = nil
    )
    where V.Stride: BinaryFloatingPoint {
        scale = ValueScale(bounds, step: step?.asWritten ?? 0).forTrack
        binding = value.asWritten
    }

    /// The number's place in its range, from 0 to 1.
    public var fraction: Double { scale.fraction(of: binding.wrappedValue) }

    /// The number in words.
    public var text: Text { text(for: number) }

    /// Moves to the step nearest a place, and says whether that deserves a haptic: a new step, or an end.
    @discardableResult
    public func move(to fraction: Double) -> Bool { set(scale.value(at: fraction)) }

    /// Moves as some presses of an arrow key would, and reports the start and end of editing around that.
    public func step(by count: Double, onEditingChanged: (Bool) -> Void = { _ in }) {
        onEditingChanged(true)
        let keys = scale.step == nil ? scale.forKeys.passing(through: number) : scale
        let next = keys.value(number, movedBy: count)
        // A value past an end stays there, so that up never lowers it.
        if next != number { set(next) }
        onEditingChanged(false)
    }

    /// The number, within its range.
    var number: Double { scale.clamp(binding.wrappedValue) }

    func text(for number: Double) -> Text { label?(number) ?? scale.text(for: number) }

    @discardableResult
    func set(_ wanted: Double) -> Bool {
        let value = min(max(wanted, limits.lowerBound), limits.upperBound)
        guard scale.isUsable, !scale.isSame(value, as: binding.wrappedValue) else { return false }
        binding.wrappedValue = value
        return scale.step != nil || value == scale.lower || value == scale.upper
    }
}
