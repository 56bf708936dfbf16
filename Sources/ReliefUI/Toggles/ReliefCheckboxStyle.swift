import SwiftUI

/// A checkbox: a small well that fills with the accent and shows a tick.
///
/// ```swift
/// Toggle("All rooms", sources: $rooms, isOn: \.isLit)
///     .toggleStyle(.reliefCheckbox)
/// ```
///
/// A toggle made from several sources shows a dash while they differ.
public struct ReliefCheckboxStyle: ToggleStyle {
    /// Creates the style. At a call site, prefer `.reliefCheckbox`.
    public init() {}

    /// Draws a toggle.
    public func makeBody(configuration: Configuration) -> some View {
        ToggleControl(configuration: configuration) { state in
            MarkRow(
                mark: configuration.isMixed ? .dash : .tick,
                isOn: configuration.isOn || configuration.isMixed, state: state
            ) {
                configuration.label
            }
        }
    }
}

extension ToggleStyle where Self == ReliefCheckboxStyle {
    /// A checkbox, with a mixed state.
    public static var reliefCheckbox: ReliefCheckboxStyle { ReliefCheckboxStyle() }
}
