import SwiftUI

/// A row of round embossed buttons that fill up to a value.
///
/// ```swift
/// ReliefRating("Effort", value: $stars)
/// ```
///
/// The label is spoken and not shown. VoiceOver finds one element, adjusted by swiping up and down.
public struct ReliefRating<Label: View>: View {
    @Binding private var value: Int
    private let maximum: Int
    private let systemImage: String
    private let label: Label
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
        _value = value
        self.maximum = min(max(maximum, 0), 20)
        self.systemImage = systemImage
        self.label = label()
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

    /// The content and behavior of the view.
    public var body: some View {
        ReliefAdjustable(step: move) { isFocused in
            ButtonRows(count: maximum, spacing: 8) { index in
                key(index + 1, isFocused: isFocused && index + 1 == max(shown, 1))
            }
        }
        .reliefAnimation(value: shown)
        .adjustableElement(label: label, value: Text("\(shown) of \(maximum)"), step: move)
    }

    private var shown: Int { min(max(value, 0), maximum) }

    private func key(_ rating: Int, isFocused: Bool) -> some View {
        let isFilled = rating <= shown
        let side = max(metrics.scaled(50), ReliefMetrics.minimumTarget)
        return ReliefPressable(action: { value = rating }) { state in
            ZStack {
                symbol(systemImage, in: .reliefSecondaryText).opacity(isFilled ? 0 : 1)
                symbol(systemImage + ".fill", in: state.isEnabled ? .reliefAccentText : .reliefSecondaryText)
                    .opacity(isFilled ? 1 : 0)
            }
            .frame(width: min(side * 0.46, 27), height: min(side * 0.46, 27))
            .frame(maxWidth: .infinity, maxHeight: .infinity)
            .aspectRatio(1, contentMode: .fit)
            .frame(minWidth: ReliefMetrics.minimumTarget, idealWidth: side, maxWidth: side)
            .wrapping()
            .reliefSurface(look(isFilled: isFilled), state: state.focused(isFocused), in: Circle())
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

    private func move(_ count: Double) {
        let next = count.isInfinite ? (count > 0 ? maximum : 0) : min(max(shown + Int(count), 0), maximum)
        if isEnabled, next != shown { value = next }
    }
}
