import SwiftUI

/// A control for choosing both ends of a range.
///
/// ```swift
/// ReliefRangeSlider("Comfort zone", range: $comfort, in: 16...30, step: 1)
/// ```
///
/// It lays out like `ReliefSlider`. A touch moves the nearer thumb, and the thumbs cannot cross. Each is a
/// stop of its own for VoiceOver and the keyboard.
public struct ReliefRangeSlider<Label: View>: View {
    private var lower: ReliefValue
    private var upper: ReliefValue
    private let label: Label
    private let onEditingChanged: (Bool) -> Void
    @State private var movesUpper: Bool = false
    @State private var trackState: ReliefControlState = .init()
    @Environment(\.isEnabled) private var isEnabled

    /// Creates a range slider with any label. The parameters are those of `ReliefSlider`.
    public init<V: BinaryFloatingPoint>(
        range: Binding<ClosedRange<V>>, in bounds: ClosedRange<V> = 0...1, step: V.Stride? = nil,
        @ViewBuilder label: () -> Label, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where V.Stride: BinaryFloatingPoint {
        let start = Binding<V>(get: { range.wrappedValue.lowerBound }) { value in
            let end = max(range.wrappedValue.upperBound, bounds.lowerBound)
            range.wrappedValue = min(value, end)...end
        }
        let end = Binding<V>(get: { range.wrappedValue.upperBound }) { value in
            let start = min(range.wrappedValue.lowerBound, bounds.upperBound)
            range.wrappedValue = start...max(value, start)
        }
        lower = ReliefValue(start, in: bounds, step: step)
        upper = ReliefValue(end, in: bounds, step: step)
        self.label = label()
        self.onEditingChanged = onEditingChanged
    }

    /// Creates a range slider with a localized title.
    public init<V: BinaryFloatingPoint>(
        _ title: LocalizedStringKey, range: Binding<ClosedRange<V>>, in bounds: ClosedRange<V> = 0...1,
        step: V.Stride? = nil, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where V.Stride: BinaryFloatingPoint, Label == Text {
        self.init(
            range: range, in: bounds, step: step, label: { Text(title) }, onEditingChanged: onEditingChanged)
    }

    /// Creates a range slider with a title held in a string, which is not localized.
    @_disfavoredOverload
    public init<V: BinaryFloatingPoint>(
        _ title: some StringProtocol, range: Binding<ClosedRange<V>>, in bounds: ClosedRange<V> = 0...1,
        step: V.Stride? = nil, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where V.Stride: BinaryFloatingPoint, Label == Text {
        self.init(
            range: range, in: bounds, step: step, label: { Text(title) }, onEditingChanged: onEditingChanged)
    }

    /// Sets how each end is shown and spoken, such as with its unit. It is given a number within the bounds.
    public func valueLabel(_ text: @escaping (Double) -> Text) -> ReliefRangeSlider {
        var slider = self
        slider.lower.label = text
        slider.upper.label = text
        return slider
    }

    /// The content and behavior of the view.
    public var body: some View {
        SliderFrame(label: label, value: Text("\(lower.text) – \(upper.text)")) { geometry in
            ReliefTrackingArea(
                onEditingChanged: onEditingChanged,
                track: { follow($0.location.x, from: $0.isNew ? $0.start.x : nil, on: geometry) }
            ) {
                groove(geometry, state: $0)
            }
            .accessibilityHidden(true)
            thumb(lower, name: Text("Minimum"), isMoving: !movesUpper, on: geometry)
            thumb(upper, name: Text("Maximum"), isMoving: movesUpper, on: geometry)
        }
    }

    // The thumbs lie over the track and not inside its button, where VoiceOver could not tell them apart.
    private func groove(_ geometry: TrackGeometry, state: ReliefControlState) -> some View {
        Groove(from: geometry.x(at: lower.fraction), to: geometry.x(at: upper.fraction), state: state)
            .frame(height: ReliefMetrics.minimumTarget)
            .contentShape(Rectangle())
            .onChange(of: state) { _, new in trackState = new }
    }

    private func thumb(_ value: ReliefValue, name: Text, isMoving: Bool, on geometry: TrackGeometry)
        -> some View
    {
        let state = ReliefControlState(
            isEnabled: isEnabled, isPressed: trackState.isPressed && isMoving, isHovered: trackState.isHovered
        )
        let title = HStack {
            label
            name
        }
        return ReliefAdjustable(step: { value.step(by: $0, onEditingChanged: onEditingChanged) }) {
            isFocused in
            Thumb(size: geometry.thumb, state: state.focused(isFocused))
        }
        .environment(
            \.layoutDirection, geometry.isMirrored ? LayoutDirection.rightToLeft : LayoutDirection.leftToRight
        )
        .reliefAccessibilitySlider(for: value, label: title, onEditingChanged: onEditingChanged)
        .position(x: geometry.x(at: value.fraction), y: ReliefMetrics.minimumTarget / 2)
        .allowsHitTesting(false)
    }

    private func follow(_ x: CGFloat, from start: CGFloat?, on geometry: TrackGeometry) -> Bool {
        var isUpper = movesUpper
        if let start {
            // When both thumbs are in one place, the direction of the drag chooses between them.
            let aim = lower.fraction == upper.fraction ? x : start
            isUpper = geometry.fraction(at: aim) > (lower.fraction + upper.fraction) / 2
            movesUpper = isUpper
        }
        let fraction = geometry.fraction(at: x)
        return isUpper
            ? upper.move(to: max(fraction, lower.fraction)) : lower.move(to: min(fraction, upper.fraction))
    }
}
