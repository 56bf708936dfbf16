import SwiftUI

/// The number behind a slider or dial, with its range and step.
///
/// ```swift
/// let value = ReliefValue($level, in: 0...10, step: 0.5)
/// value.move(to: 0.3)  // level is now 3
/// ```
///
/// No range, step or value can make it trap. With nothing to choose between, it never writes.
@MainActor
public struct ReliefValue {
    /// How to show and speak the number, such as with its unit. It is given one within the range.
    public var label: ((Double) -> Text)?

    let scale: ValueScale
    private let read: () -> Double
    private let write: (Double) -> Void

    /// Creates a value. Without a step, or with one that is not above zero, any number in the range is allowed.
    public init<V: BinaryFloatingPoint>(
        _ value: Binding<V>, in bounds: ClosedRange<V> = 0...1, step: V.Stride? = nil
    )
    where V.Stride: BinaryFloatingPoint {
        scale = ValueScale(bounds, step: step)
        read = { Double(value.wrappedValue) }
        write = { value.wrappedValue = V($0) }
    }

    /// The number's place in its range, from 0 to 1.
    public var fraction: Double { scale.fraction(of: read()) }

    /// The number in words.
    public var text: Text { label?(scale.clamp(read())) ?? scale.text(for: read()) }

    /// Moves to the step nearest a place, and says whether that deserves a haptic: a new step, or an end.
    @discardableResult
    public func move(to fraction: Double) -> Bool { set(scale.value(at: fraction)) }

    /// Moves as some presses of an arrow key would, and reports the start and end of editing around that.
    public func step(by count: Double, onEditingChanged: (Bool) -> Void = { _ in }) {
        onEditingChanged(true)
        _ = set(scale.value(read(), movedBy: count))
        onEditingChanged(false)
    }

    private func set(_ value: Double) -> Bool {
        guard scale.isUsable, value != read() else { return false }
        write(value)
        return scale.step != nil || value == scale.lower || value == scale.upper
    }
}
