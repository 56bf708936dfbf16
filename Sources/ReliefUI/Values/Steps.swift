/// Steps a value within a range, without ever overflowing.
struct Steps<Value: Strideable> {
    let bounds: ClosedRange<Value>
    let step: Value.Stride

    /// The value within the bounds. One that is not a number counts as the lowest.
    func clamp(_ value: Value) -> Value {
        value > bounds.lowerBound ? min(value, bounds.upperBound) : bounds.lowerBound
    }

    /// The value one step up or down, or the end for an infinite count, or `nil` if it cannot move that way.
    func value(after value: Value, count: Double) -> Value? {
        let (current, end) = (clamp(value), count > 0 ? bounds.upperBound : bounds.lowerBound)
        guard step > 0, current != end else { return nil }
        let stride = count > 0 ? step : -step
        if let integer = current as? any FixedWidthInteger,
            let whole = stride as? Int,
            Self.overflows(integer, adding: whole)
        {
            return end
        }
        return count.isInfinite ? end : clamp(current.advanced(by: stride))
    }

    private static func overflows<Integer: FixedWidthInteger>(_ value: Integer, adding stride: Int) -> Bool {
        guard let size = Integer(exactly: stride.magnitude) else { return true }
        return stride > 0
            ? value.addingReportingOverflow(size).overflow : value.subtractingReportingOverflow(size).overflow
    }
}
