import SwiftUI

extension CGFloat {
    /// The value as a radius or width: zero if it is negative or not finite.
    var usableRadius: CGFloat { isFinite && self > 0 ? self : 0 }
}

extension BinaryFloatingPoint {
    /// The value as a share from 0 to 1: zero if it is not a number.
    var usableFraction: Self { self > 0 ? Swift.min(self, 1) : 0 }
}

extension Text {
    /// A share as a whole percentage.
    init(percentOf fraction: Double) {
        self.init(fraction, format: FloatingPointFormatStyle<Double>.Percent().precision(.fractionLength(0)))
    }
}
