import SwiftUI

/// Small buttons in a row, or in rows of five when there are too many for a phone.
struct ButtonRows<Content: View>: View {
    let count: Int
    let spacing: CGFloat
    @ViewBuilder let content: (Int) -> Content

    var body: some View {
        let length = count > 6 ? 5 : 6
        return VStack(spacing: spacing) {
            ForEach(Array(stride(from: 0, to: count, by: length)), id: \.self) { first in
                HStack(spacing: spacing) {
                    ForEach(Array(first..<min(first + length, count)), id: \.self) { index in
                        content(index)
                    }
                }
            }
        }
    }
}
