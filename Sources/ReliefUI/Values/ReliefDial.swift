import SwiftUI

/// A control for choosing a number by turning a knob, like a thermostat.
///
/// ```swift
/// ReliefDial("Temperature", value: $degrees, in: 16...30, step: 0.5)
///     .valueLabel { Text("\($0, format: .number)°") }
/// ```
///
/// The dial is a square that fits the room on offer, from 160 to 320 points wide. It turns clockwise through
/// 270 degrees in every language. Tap or drag anywhere around the middle; the thumb can be dragged in any
/// direction even inside a scroll view.
public struct ReliefDial<Label: View>: View {
    private var value: ScaledValue
    private let label: Label
    private let onEditingChanged: (Bool) -> Void
    private let metrics: Metrics = .init()

    /// Creates a dial with any label. The parameters are those of `ReliefSlider`.
    public init<V: BinaryFloatingPoint>(
        value: Binding<V>, in bounds: ClosedRange<V> = 0...1, step: V.Stride? = nil,
        @ViewBuilder label: () -> Label,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where V.Stride: BinaryFloatingPoint {
        self.value = ScaledValue(value, in: bounds, step: step)
        self.label = label()
        self.onEditingChanged = onEditingChanged
    }

    /// Creates a dial with a localized title.
    public init<V: BinaryFloatingPoint>(
        _ title: LocalizedStringKey, value: Binding<V>, in bounds: ClosedRange<V> = 0...1,
        step: V.Stride? = nil,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where V.Stride: BinaryFloatingPoint, Label == Text {
        self.init(
            value: value, in: bounds, step: step, label: { Text(title) }, onEditingChanged: onEditingChanged)
    }

    /// Sets how the value is shown and spoken, such as with its unit. It is given a number within the range.
    public func valueLabel(_ text: @escaping (Double) -> Text) -> ReliefDial {
        var dial = self
        dial.value.describe = text
        return dial
    }

    /// The content and behavior of the view.
    public var body: some View {
        Adjustable(step: { value.edit(by: $0, onEditingChanged: onEditingChanged) }, mirrors: false) {
            isFocused in
            VStack(spacing: Metrics.gap) {
                GeometryReader { proxy in
                    dial(DialGeometry(side: proxy.size.width, scale: metrics.scale), isFocused: isFocused)
                }
                .environment(\.layoutDirection, .leftToRight)
                .aspectRatio(1, contentMode: .fit)
                .frame(minWidth: 160, idealWidth: 240, maxWidth: 320, minHeight: 160)
                // Text this large has no room on the knob.
                if metrics.prefersStacking { title.wrapping() }
            }
        }
        .standardSlider(for: value, label: label, onEditingChanged: onEditingChanged)
    }

    private var title: some View {
        label.font(.subheadline).foregroundStyle(.reliefSecondaryText).multilineTextAlignment(.center)
    }

    private func dial(_ geometry: DialGeometry, isFocused: Bool) -> some View {
        let thumb = geometry.point(at: value.fraction)
        let handle = CGRect(origin: thumb, size: .zero).insetBy(
            dx: -Metrics.target / 2, dy: -Metrics.target / 2)
        return TrackingArea(
            handle: Path(ellipseIn: handle), isLevel: false, onEditingChanged: onEditingChanged,
            track: { follow($0, on: geometry) }
        ) {
            state in
            ZStack {
                knob(geometry, state: state)
                ArcGroove(
                    track: geometry.arc, filled: geometry.arc.start...geometry.angle(at: value.fraction),
                    state: state
                )
                .padding(geometry.margin)
                SliderThumb(size: geometry.thumb, state: state, isFocused: isFocused).position(thumb)
            }
            .contentShape(Circle())
        }
    }

    private func knob(_ geometry: DialGeometry, state: ControlState) -> some View {
        let look = SurfaceLook(depth: state.isPressed ? 0.5 : 0.8, curvature: 1)
        let font = Font.system(
            size: geometry.knob * (metrics.prefersStacking ? 0.36 : 0.27), weight: Font.Weight.semibold)
        return VStack(spacing: 0) {
            value.text.font(font).foregroundStyle(state.text).lineLimit(1)
                .minimumScaleFactor(0.3)
            if !metrics.prefersStacking { title.lineLimit(2).minimumScaleFactor(0.5) }
        }
        .frame(width: geometry.knob * 0.76)
        .frame(width: geometry.knob, height: geometry.knob)
        .surface(look.adjusted(for: state), in: Circle())
    }

    private func follow(_ touch: TrackingTouch, on geometry: DialGeometry) -> Bool {
        guard let fraction = geometry.fraction(at: touch.location) else { return false }
        // A drag through the gap at the bottom stops at the end that it reached, and does not wrap around.
        let isPastEnd = !touch.isNew && abs(fraction - value.fraction) > 0.67
        return value.move(to: isPastEnd ? value.fraction.rounded() : fraction)
    }
}
