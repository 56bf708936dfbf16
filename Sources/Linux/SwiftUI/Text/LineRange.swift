extension EnvironmentValues {
    private enum LeastKey: EnvironmentKey { static let defaultValue: Int = 0 }

    /// The lines that a field leaves room for, and the most that it may take.
    var lineLimits: (least: Int, most: Int?) {
        get { (min(self[LeastKey.self], lineLimit ?? .max), lineLimit) }
        set { (self[LeastKey.self], lineLimit) = newValue }
    }
}

nonisolated extension View {
    /// Sets the fewest lines that a field leaves room for, and the most that text may take.
    public func lineLimit(_ limit: ClosedRange<Int>) -> some View {
        environment(\.lineLimits, (limit.lowerBound, limit.upperBound))
    }
}
