import SwiftUI

/// A gauge drawn as an open ring, with its value in the middle and its label below.
///
/// ```swift
/// Gauge(value: 0.45) { Text("Humidity") } currentValueLabel: { Text("45%") }
///     .gaugeStyle(.relief)
/// ```
@available(tvOS, unavailable)
public struct ReliefGaugeStyle: GaugeStyle {
    @Environment(\.isEnabled) private var isEnabled

    /// Creates the style. At a call site, prefer `.relief`.
    public init() {}

    /// Draws a gauge.
    public func makeBody(configuration: Configuration) -> some View {
        let fraction = configuration.value.usableFraction
        return VStack(spacing: 4) {
            Ring(sweep: 270, center: configuration.currentValueLabel) { track in
                ArcGroove(
                    track: track, filled: track.start...(track.start + 270 * fraction),
                    state: ReliefControlState(isEnabled: isEnabled))
            }
            ends(configuration)
            configuration.label.wholeWords().font(.subheadline).multilineTextAlignment(.center)
        }
        .foregroundStyle(.reliefSecondaryText)
        .reliefAnimation(.easeOut(duration: 0.25), value: fraction)
        .accessibilityRepresentation { spoken(configuration, fraction: fraction) }
    }

    @ViewBuilder
    private func ends(_ configuration: Configuration) -> some View {
        if configuration.minimumValueLabel != nil || configuration.maximumValueLabel != nil {
            HStack(spacing: 40) {
                configuration.minimumValueLabel
                configuration.maximumValueLabel
            }
            .font(.caption)
            .environment(\.layoutDirection, .leftToRight)
        }
    }

    // A value label says the real unit, so a percentage is spoken only where there is none.
    @ViewBuilder
    private func spoken(_ configuration: Configuration, fraction: Double) -> some View {
        let words = VStack {
            configuration.label
            configuration.currentValueLabel
        }
        .accessibilityElement(children: .combine)
        if configuration.currentValueLabel == nil {
            words.accessibilityValue(Text(percentOf: fraction))
        } else {
            words
        }
    }
}

@available(tvOS, unavailable)
extension GaugeStyle where Self == ReliefGaugeStyle {
    /// An open ring, with the value in its middle.
    public static var relief: ReliefGaugeStyle { ReliefGaugeStyle() }
}
