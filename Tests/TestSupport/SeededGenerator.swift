import ReliefCore

/// SplitMix64, so that a property test sees the same inputs on every run.
package struct SeededGenerator: RandomNumberGenerator {
    private var state: UInt64

    package init(seed: UInt64) {
        state = seed
    }

    package mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        var value = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
        value = (value ^ value >> 27) &* 0x94D0_49BB_1331_11EB
        return value ^ value >> 31
    }

    /// A color, often on a face or an edge of the RGB cube, where solvers tend to fail.
    package mutating func color() -> HexColor {
        func part() -> UInt8 {
            let value = next()
            return value % 8 == 0 ? 0 : value % 8 == 1 ? 255 : UInt8(value >> 56)
        }
        return HexColor(red: part(), green: part(), blue: part())
    }
}
