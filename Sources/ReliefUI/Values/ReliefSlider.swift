import SwiftUI

/// A control for choosing a number from a range, by sliding a thumb along a groove.
///
/// ```swift
/// ReliefSlider("Brightness", value: $level, in: 0...100, step: 1)
///     .valueLabel { Text("\(Int($0))%") }
/// ```
///
/// The title and the value sit above a track that takes the full width and the bottom 44 points. A value
/// outside the range shows at the nearer end, and is left as it is until the user moves the slider.
public struct ReliefSlider<Label: View>: View {
    private var value: ReliefValue
    private let label: Label
    private let onEditingChanged: (Bool) -> Void

    /// Creates a slider with any label.
    ///
    /// - Parameters:
    ///   - value: The number.
    ///   - bounds: Its range.
    ///   - step: The distance between allowed values. Without one, or with one that is not above zero, any
    ///     value is allowed.
    ///   - label: What the number is.
    ///   - onEditingChanged: Called with `true` before the user changes the value, and `false` afterward.
    public init<V: BinaryFloatingPoint>(
        value: Binding<V>, in bounds: ClosedRange<V> = 0...1, step: V.Stride? = nil,
        @ViewBuilder label: () -> Label,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where V.Stride: BinaryFloatingPoint {
        self.value = ReliefValue(value, in: bounds, step: step)
        self.label = label()
        self.onEditingChanged = onEditingChanged
    }

    /// Creates a slider with a localized title.
    public init<V: BinaryFloatingPoint>(
        _ title: LocalizedStringKey, value: Binding<V>, in bounds: ClosedRange<V> = 0...1,
        step: V.Stride? = nil,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where V.Stride: BinaryFloatingPoint, Label == Text {
        self.init(
            value: value, in: bounds, step: step, label: { Text(title) }, onEditingChanged: onEditingChanged)
    }

    /// Creates a slider with a title held in a string, which is not localized.
    @_disfavoredOverload
    public init<V: BinaryFloatingPoint>(
        _ title: some StringProtocol, value: Binding<V>, in bounds: ClosedRange<V> = 0...1,
        step: V.Stride? = nil,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where V.Stride: BinaryFloatingPoint, Label == Text {
        self.init(
            value: value, in: bounds, step: step, label: { Text(title) }, onEditingChanged: onEditingChanged)
    }

    /// Sets how the value is shown and spoken, such as with its unit. It is given a number within the range.
    public func valueLabel(_ text: @escaping (Double) -> Text) -> ReliefSlider {
        var slider = self
        slider.value.label = text
        return slider
    }

    /// The content and behavior of the view.
    public var body: some View {
        ReliefAdjustable(step: { value.step(by: $0, onEditingChanged: onEditingChanged) }) { isFocused in
            SliderFrame(label: label, value: value.text) { geometry in
                ReliefTrackingArea(
                    onEditingChanged: onEditingChanged,
                    track: { value.move(to: geometry.fraction(at: $0.location.x)) }
                ) {
                    track(geometry, state: $0, isFocused: isFocused)
                }
            }
        }
        .reliefAccessibilitySlider(for: value, label: label, onEditingChanged: onEditingChanged)
    }

    private func track(_ geometry: TrackGeometry, state: ReliefControlState, isFocused: Bool) -> some View {
        let x = geometry.x(at: value.fraction)
        return ZStack {
            Groove(from: geometry.isMirrored ? geometry.width : 0, to: x, state: state)
            Thumb(size: geometry.thumb, state: state.focused(isFocused)).position(
                x: x, y: ReliefMetrics.minimumTarget / 2)
        }
        .contentShape(Rectangle())
    }
}
