import ReliefTesting
import ReliefUI
import SwiftUI
import Testing

@MainActor @Test("Relief's range slider fails the audit without a name", arguments: ["", "Price"])
func rangeSliderName(title: String) throws {
    let stage = Stage(size: CGSize(width: 300, height: 160)) {
        ReliefRangeSlider(title, range: .constant(0.2...0.8)).padding().reliefStyle()
    }
    #expect(try stage.audit().map(\.rule) == (title.isEmpty ? [.missingName, .missingName] : []))
}
