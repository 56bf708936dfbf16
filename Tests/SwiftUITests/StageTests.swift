import ReliefTesting
import SwiftUI
import Testing

@MainActor
struct StageTests {
    private struct Counter: View {
        @State private var count = 0

        var body: some View {
            VStack {
                Text("Count \(count)")
                Button("Add") { count += 1 }.accessibilityIdentifier("add")
                Color.red.frame(width: 10 + 10 * CGFloat(count), height: 10).accessibilityIdentifier("bar")
            }
        }
    }

    @Test func aTapChangesStateLayoutAndPixels() throws {
        let stage = Stage(size: CGSize(width: 200, height: 200), scale: 1) { Counter() }
        try stage.tap("add")

        let bar = try stage.frame(of: "bar")
        #expect(bar.width == 20)
        #expect(try stage.accessibilityElements().map(\.label) == ["Count 1", "Add"])
        #expect(try stage.render()[Int(bar.minX) + 1, Int(bar.midY)] == Pixel(red: 255, green: 59, blue: 48))
    }
}
