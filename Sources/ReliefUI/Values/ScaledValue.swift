import SwiftUI

/// The number behind a slider or dial, as a `Double` with its range and step.
@MainActor
struct ScaledValue {
    let scale: ValueScale
    let read: () -> Double
    let write: (Double) -> Void
    var describe: ((Double) -> Text)?

    var fraction: Double { scale.fraction(of: read()) }

    var text: Text { describe?(scale.clamp(read())) ?? scale.text(for: read()) }

    /// Moves to a place on the track, and says whether that deserves a haptic: a new step, or an end.
    @discardableResult
    func move(to fraction: Double) -> Bool { set(scale.value(at: fraction)) }

    /// Moves as some presses of an arrow key would, and reports the start and end of editing around that.
    func edit(by notches: Double, onEditingChanged: (Bool) -> Void) {
        onEditingChanged(true)
        _ = set(scale.value(read(), movedBy: notches))
        onEditingChanged(false)
    }

    private func set(_ value: Double) -> Bool {
        guard scale.isUsable, value != read() else { return false }
        write(value)
        return scale.step != nil || value == scale.lower || value == scale.upper
    }
}

extension ScaledValue {
    init<V: BinaryFloatingPoint>(_ value: Binding<V>, in bounds: ClosedRange<V>, step: V.Stride?)
    where V.Stride: BinaryFloatingPoint {
        self.init(
            scale: ValueScale(bounds, step: step), read: { Double(value.wrappedValue) },
            write: { value.wrappedValue = V($0) })
    }
}
