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
    private let metrics: Metrics = .init()

    /// Creates the style. At a call site, prefer `.reliefSwitch`.
    public init() {}

    /// Draws a toggle.
    public func makeBody(configuration: Configuration) -> some View {
        ToggleControl(configuration: configuration) { state in
            LabeledRow(label: configuration.label) { track(configuration, state: state) }
                .touchTarget(Rectangle())
        }
    }

    private func track(_ configuration: Configuration, state: ControlState) -> some View {
        let height = metrics.part(32)
        let isOn = configuration.isOn
        var look = SurfaceLook(
            depth: -1, curvature: isOn ? 1 : 0, fill: isOn ? .accent : .ground
        ).adjusted(for: state)
        if isOn, !state.isEnabled { look.fill = .muted }
        return Thumb(state: state.unfocused, rim: isOn ? .decorative : .themed)
            .frame(width: height - 8 + (state.isPressed ? 6 : 0), height: height - 8)
            .padding(4)
            .frame(
                width: metrics.part(56),
                alignment: configuration.isMixed ? .center : isOn ? .trailing : .leading
            )
            // The thumb's shadow stays in the well, and so never dims the rim.
            .clipShape(Capsule().inset(by: 1.5))
            .surface(look, in: Capsule())
    }
}

extension ToggleStyle where Self == ReliefSwitchStyle {
    /// A switch whose thumb slides along a well.
    public static var reliefSwitch: ReliefSwitchStyle { ReliefSwitchStyle() }
}
