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
    /// A share as a whole percentage, which is 100 only when nothing is left.
    init(percentOf fraction: Double) {
        self.init(
            fraction < 1 ? min(fraction, 0.99) : 1,
            format: FloatingPointFormatStyle<Double>.Percent().precision(.fractionLength(0)))
    }
}
