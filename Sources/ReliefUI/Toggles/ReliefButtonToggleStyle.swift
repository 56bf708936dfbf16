import SwiftUI

/// A toggle that is a button, held in and marked with the accent while it is on.
///
/// ```swift
/// Toggle("Favorite", systemImage: "heart.fill", isOn: $isFavorite)
///     .labelStyle(.iconOnly)
///     .toggleStyle(.reliefButton(.colorful(.circle)))
/// ```
public struct ReliefButtonToggleStyle: ToggleStyle {
    private let design: ButtonDesign

    /// Creates the style. At a call site, prefer `.reliefButton`.
    public init(_ style: ReliefButtonStyle) {
        design = style.design
    }

    /// Draws a toggle.
    public func makeBody(configuration: Configuration) -> some View {
        ToggleControl(configuration: configuration) { state in
            ButtonFace(design: design(isOn: configuration.isOn), state: state, isOn: configuration.isOn) {
                configuration.label
            }
            .reliefAnimation(design.animation, value: [state.isPressed, configuration.isOn])
        }
    }

    // The accent says "on", so a prominent toggle is a plain raised button while it is off.
    private func design(isOn: Bool) -> ButtonDesign {
        var design = design
        if design.kind == .prominent, !isOn { design.kind = .raised(.sunken) }
        return design
    }
}

extension ToggleStyle where Self == ReliefButtonToggleStyle {
    /// A raised button that stays in while the toggle is on.
    public static var reliefButton: ReliefButtonToggleStyle {
        ReliefButtonToggleStyle(ReliefButtonStyle.raised)
    }

    /// A button in any of Relief's looks that stays in while the toggle is on.
    public static func reliefButton(_ style: ReliefButtonStyle) -> ReliefButtonToggleStyle {
        ReliefButtonToggleStyle(style)
    }
}
