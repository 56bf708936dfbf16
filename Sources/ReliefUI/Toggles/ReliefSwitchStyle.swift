import SwiftUI

/// A switch whose thumb slides along a well, which fills with the accent when it is on.
///
/// ```swift
/// Toggle("Ceiling light", isOn: $isOn)
///     .toggleStyle(.reliefSwitch)
/// ```
///
/// The label takes the room that the switch leaves, and the whole row takes the tap.
public struct ReliefSwitchStyle: ToggleStyle {
    private let metrics: ReliefMetrics = .init()

    /// Creates the style. At a call site, prefer `.reliefSwitch`.
    public init() {}

    /// Draws a toggle.
    public func makeBody(configuration: Configuration) -> some View {
        ToggleControl(configuration: configuration) { state in
            LabeledRow(label: configuration.label) { track(configuration, state: state) }
                .reliefTouchTarget(Rectangle())
        }
    }

    private func track(_ configuration: Configuration, state: ReliefControlState) -> some View {
        let height = metrics.scaled(32)
        let isOn = configuration.isOn
        let knob = Color.clear.frame(width: height - 8 + (state.isPressed ? 6 : 0), height: height - 8)
            .reliefSurface(.thumb, state: state.focused(false), in: Capsule(style: .circular))
        return Color.clear.frame(width: metrics.scaled(56), height: height)
            .reliefSurface(.track.filled(isOn ? .accent : .surface), state: state, in: Capsule())
            .overlay {
                knob.padding(4)
                    .frame(
                        maxWidth: .infinity,
                        alignment: configuration.isMixed ? .center : isOn ? .trailing : .leading
                    )
                    // The knob's shadow stays in the well, and so never dims its edge.
                    .clipShape(Capsule().inset(by: 0.5))
            }
    }
}

extension ToggleStyle where Self == ReliefSwitchStyle {
    /// A switch whose thumb slides along a well.
    public static var reliefSwitch: ReliefSwitchStyle { ReliefSwitchStyle() }
}
