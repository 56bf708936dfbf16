extension Double {
    /// The nearest value in the range. Not a number becomes the lower bound.
    package func clamped(to range: ClosedRange<Double>) -> Double {
        self > range.lowerBound ? (self < range.upperBound ? self : range.upperBound) : range.lowerBound
    }

    /// The value a fraction of the way to another, and exactly either one at 0 and 1.
    func mixed(with other: Double, by fraction: Double) -> Double {
        self == other ? self : self * (1 - fraction) + other * fraction
    }

    /// The same angle in degrees, from 0 up to 360.
    var wrappedDegrees: Double {
        let angle = isFinite ? truncatingRemainder(dividingBy: 360) : 0
        return angle < 0 ? angle + 360 : angle
    }
}
