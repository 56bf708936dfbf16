import ReliefTesting
import SwiftUI
import Synchronization

/// A color in a fixed frame.
struct Box: View {
    let width: CGFloat
    let height: CGFloat

    init(_ width: CGFloat, _ height: CGFloat) {
        (self.width, self.height) = (width, height)
    }

    var body: some View { Color.red.frame(width: width, height: height) }
}

/// A value that a test changes from outside the view.
@Observable
final class Knob<Value> {
    var value: Value

    init(_ value: Value) {
        self.value = value
    }

    var binding: Binding<Value> { Bindable(self).value }
}

/// What a view has reported, in order.
final class Log {
    private var entries: [String] = []

    func callAsFunction(_ entry: String) { entries.append(entry) }

    /// The entries since the last call.
    func take() -> [String] {
        defer { entries = [] }
        return entries
    }
}

/// Counts the calls of a layout or a shape, which must be `Sendable`.
nonisolated final class CallCount: Sendable {
    let calls = Atomic(0)
}

/// A view whose closure is evaluated for every frame.
struct Live<Content: View>: View {
    @ViewBuilder let content: () -> Content

    var body: some View { content() }
}

@MainActor
func show(_ width: CGFloat = 200, _ height: CGFloat = 200, @ViewBuilder _ content: @escaping () -> some View)
    -> Stage
{
    Stage(size: CGSize(width: width, height: height), scale: 1) { Live(content: content) }
}

func point(_ x: CGFloat, _ y: CGFloat) -> CGPoint { CGPoint(x: x, y: y) }

func rect(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect {
    CGRect(x: x, y: y, width: width, height: height)
}

extension View {
    func mark(_ name: String) -> some View { accessibilityIdentifier(name) }
}

extension Stage {
    var labels: [String] { get throws { try accessibilityElements().compactMap(\.label) } }

    func drag(from start: CGPoint, to end: CGPoint) {
        press(at: start)
        for step in 1...10 {
            let share = CGFloat(step) / 10
            move(to: point(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share))
        }
        release()
    }
}

extension Pixel {
    static let systemRed = Pixel(red: 255, green: 59, blue: 48)
    static let black = Pixel(red: 0, green: 0, blue: 0)

    var hex: String { String(format: "#%02X%02X%02X", red, green, blue) }
}
