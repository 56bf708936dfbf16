import SwiftUI

/// A row of round embossed buttons that fill up to a value.
///
/// ```swift
/// ReliefRating("Effort", value: $stars)
/// ```
///
/// A tap on the current value clears it. With a floating-point value the rating shows any fraction and is set in
/// halves: a second tap on a button takes half away, and a third clears.
///
/// The label is spoken and not shown. VoiceOver finds one element, adjusted by swiping up and down.
public struct ReliefRating<Label: View>: View {
    private let value: ReliefValue
    private let step: Double
    private let maximum: Int
    private let systemImage: String
    private let label: Label
    @Environment(\.reliefStrings) private var strings
    @Environment(\.isEnabled) private var isEnabled
    private let metrics: ReliefMetrics = .init()

    /// Creates a rating with any label.
    ///
    /// - Parameters:
    ///   - value: The rating, where 0 is none.
    ///   - maximum: The number of buttons, up to 20. More than six wrap into rows of five.
    ///   - systemImage: The name of a symbol that also has a `.fill` variant.
    ///   - label: What is rated.
    public init(
        value: Binding<Int>, maximum: Int = 5, systemImage: String = "star", @ViewBuilder label: () -> Label
    ) {
        self.init(value.asDouble, step: 1, maximum: maximum, systemImage: systemImage, label: label())
    }

    /// Creates a rating in halves with any label.
    public init<V: BinaryFloatingPoint>(
        value: Binding<V>, maximum: Int = 5, systemImage: String = "star", @ViewBuilder label: () -> Label
    ) {
        self.init(value.asWritten, step: 0.5, maximum: maximum, systemImage: systemImage, label: label())
    }

    private init(_ value: Binding<Double>, step: Double, maximum: Int, systemImage: String, label: Label) {
        self.maximum = min(max(maximum, 0), 20)
        self.value = ReliefValue(value, in: 0...Double(self.maximum), step: step)
        self.step = step
        self.systemImage = systemImage
        self.label = label
    }

    /// Creates a rating with a localized title.
    public init(
        _ title: LocalizedStringKey, value: Binding<Int>, maximum: Int = 5, systemImage: String = "star"
    ) where Label == Text {
        self.init(value: value, maximum: maximum, systemImage: systemImage) { Text(title) }
    }

    /// Creates a rating with a title held in a string, which is not localized.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, value: Binding<Int>, maximum: Int = 5, systemImage: String = "star"
    ) where Label == Text {
        self.init(value: value, maximum: maximum, systemImage: systemImage) { Text(title) }
    }

    /// Creates a rating in halves with a localized title.
    public init(
        _ title: LocalizedStringKey, value: Binding<some BinaryFloatingPoint>, maximum: Int = 5,
        systemImage: String = "star"
    ) where Label == Text {
        self.init(value: value, maximum: maximum, systemImage: systemImage) { Text(title) }
    }

    /// Creates a rating in halves with a title held in a string, which is not localized.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, value: Binding<some BinaryFloatingPoint>, maximum: Int = 5,
        systemImage: String = "star"
    ) where Label == Text {
        self.init(value: value, maximum: maximum, systemImage: systemImage) { Text(title) }
    }

    /// The content and behavior of the view.
    public var body: some View {
        ReliefAdjustable(step: move) { isFocused in
            ButtonRows(count: maximum, spacing: 8) { index in
                key(
                    Double(index + 1), isFocused: isFocused && Double(index + 1) == max(shown.rounded(.up), 1)
                )
            }
        }
        .reliefAnimation(value: shown)
        .adjustableElement(label: label, value: spoken, step: move)
    }

    private var shown: Double { value.number }

    private var spoken: Text { Text(strings[.share, shown, Double(maximum)]) }

    private func key(_ rating: Double, isFocused: Bool) -> some View {
        let share = (shown - rating + 1).usableFraction
        let side = max(metrics.scaled(50), ReliefMetrics.minimumTarget)
        let ink = isEnabled ? ReliefColor.reliefAccentText : .reliefSecondaryText
        return ReliefPressable(action: { tap(rating) }) { state in
            ZStack {
                // Where the value is a fraction, each symbol shows on its own side of it.
                let isSplit = share > 0 && share < 1
                symbol(systemImage, in: share > 0 ? ink : .reliefSecondaryText)
                    .clipShape(Slice(from: isSplit ? share : -1, to: 2)).opacity(share < 1 ? 1 : 0)
                symbol(systemImage + ".fill", in: ink)
                    .clipShape(Slice(from: -1, to: isSplit ? share : 2)).opacity(share > 0 ? 1 : 0)
            }
            .frame(width: min(side * 0.46, 27), height: min(side * 0.46, 27))
            .frame(maxWidth: .infinity, maxHeight: .infinity)
            .aspectRatio(1, contentMode: .fit)
            .frame(minWidth: ReliefMetrics.minimumTarget, idealWidth: side, maxWidth: side)
            .wrapping()
            .reliefSurface(look(isFilled: share > 0), state: state.focused(isFocused), in: Circle())
            .contentShape(Circle())
        }
        .focusable(false)
    }

    private func symbol(_ name: String, in color: ReliefColor) -> some View {
        Image(systemName: name).resizable().scaledToFit().foregroundStyle(color)
    }

    private func look(isFilled: Bool) -> ReliefLook {
        ReliefLook { state in
            (
                ReliefForm(depth: (isFilled ? -1 : 0) - (state.isPressed ? 0.8 : 0)),
                ReliefFinish(shades: .ridge)
            )
        }
    }

    private func tap(_ rating: Double) {
        let hasHalves = step < 1
        value.set(shown == rating && hasHalves ? rating - step : shown == rating - 1 + step ? 0 : rating)
    }

    private func move(_ count: Double) {
        if isEnabled { value.step(by: count) }
    }
}

/// An upright band of a frame, between two shares of its width from the leading edge.
private struct Slice: Shape {
    let from: Double
    let to: Double

    nonisolated var layoutDirectionBehavior: LayoutDirectionBehavior { .mirrors(in: .rightToLeft) }

    nonisolated func path(in rect: CGRect) -> Path {
        Path(
            CGRect(
                x: rect.minX + rect.width * CGFloat(from), y: rect.minY - rect.height,
                width: rect.width * CGFloat(to - from), height: 3 * rect.height))
    }
}

extension Int {
    fileprivate var asDouble: Double {
        get { Double(self) }
        set { self = Int(newValue) }
    }
}
