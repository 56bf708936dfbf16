/// The system's slider. Relief has it stand in for its own controls with VoiceOver.
public struct Slider<Label: View, ValueLabel: View> {
    @Binding private var value: Double
    private let bounds: ClosedRange<Double>
    private let step: Double
    private let label: Label
    private let onEditingChanged: (Bool) -> Void
}

extension Slider where ValueLabel == EmptyView {
    /// Creates a slider that moves in steps.
    public init<V: BinaryFloatingPoint>(
        value: Binding<V>, in bounds: ClosedRange<V>, step: V.Stride = 1, @ViewBuilder label: () -> Label,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where V.Stride: BinaryFloatingPoint {
        self.init(
            value: Binding(read: { Double(value.wrappedValue) }, write: { value.wrappedValue = V($0) }),
            bounds: Double(bounds.lowerBound)...Double(bounds.upperBound), step: Double(step), label: label(),
            onEditingChanged: onEditingChanged)
    }
}

extension Slider: View {
    public var body: some View {
        let span = bounds.upperBound - bounds.lowerBound
        let fraction = (value - bounds.lowerBound) / span
        return GeometryReader { proxy in
            SystemBar(fraction: fraction).frame(maxHeight: .infinity).contentShape(Rectangle())
                .gesture(
                    DragGesture(minimumDistance: 0).onChanged {
                        set(bounds.lowerBound + span * $0.location.x / proxy.size.width)
                    })
        }
        .frame(height: 31)
        .accessibilityRepresentation { label }
        .describing { node, _ in
            (node.traits, node.value) = ([], percentage(fraction))
            node.adjust = { set(value + ($0 == .increment ? step : -step)) }
        }
    }

    private func set(_ wanted: Double) {
        let stepped = bounds.lowerBound + ((wanted - bounds.lowerBound) / step).rounded() * step
        onEditingChanged(true)
        value = min(max(stepped, bounds.lowerBound), bounds.upperBound)
        onEditingChanged(false)
    }
}

/// The plain bar of the system's slider, progress view and gauge.
struct SystemBar: View {
    let fraction: Double

    var body: some View {
        Capsule().fill(Color.gray.opacity(0.3)).frame(height: 4)
            .overlay {
                GeometryReader { Capsule().fill(.tint).frame(width: $0.size.width * min(fraction, 1)) }
            }
    }
}

/// A share as VoiceOver reads it.
func percentage(_ fraction: Double) -> String {
    "\(Int((min(CGFloat(fraction).nonNegative, 1) * 100).rounded()))%"
}
