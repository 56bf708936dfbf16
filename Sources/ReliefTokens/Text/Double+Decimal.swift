import Foundation

extension Double {
    /// Reads a finite decimal number. Swift's own initializer also takes hex, `nan` and `inf`.
    package init?(decimal text: some StringProtocol) {
        guard let value = Double(text), value.isFinite,
            !text.utf8.contains(where: { $0 == 0 || $0 | 0x20 == UInt8(ascii: "x") })
        else { return nil }
        self = value
    }

    /// The shortest text that reads back as the number, with no minus before a zero.
    package var text: String { Int(exactly: self).map { String($0) } ?? description }

    /// The number as text with at most so many decimals.
    package func text(decimals: Int) -> String { rounded(decimals: decimals).text }

    func rounded(decimals: Int) -> Double {
        let scale = pow(10, Double(decimals))
        return abs(self) < 1e15 ? (self * scale).rounded() / scale : self
    }
}
