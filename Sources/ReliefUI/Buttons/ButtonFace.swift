import SwiftUI

/// A label on a button's surface. Buttons and toggle buttons share it.
struct ButtonFace<Label: View>: View {
    let design: ButtonDesign
    let state: ControlState
    var isDestructive: Bool = false
    var isOn: Bool = false
    @ViewBuilder let label: () -> Label
    @Environment(\.reliefTheme) private var theme
    @Environment(\.reliefPalette) private var palette
    @Environment(\.fillPalette) private var fillPalette
    @Environment(\.font) private var inheritedFont
    @Environment(\.accessibilityReduceMotion) private var reduceMotion
    @Environment(\.layoutDirection) private var direction
    let metrics: Metrics = .init()

    var body: some View {
        let pose = pose
        let shape =
            design.shape
            ?? (design.kind == .floating
                ? RoundedRectangle(cornerRadius: 10, style: .continuous) : metrics.pill)
        return sized(styledLabel(pose))
            .surface(pose.look, in: shape)
            .scaleEffect(reduceMotion ? 1 : pose.scale)
            .touchTarget(InsetOutline(base: shape, direction: direction))
    }

    private var pose: ButtonDesign.Pose {
        var pose = design.pose(
            isDown: state.isPressed || isOn, isDestructive: isDestructive, theme: theme, palette: palette)
        if isOn {
            // On is more than depth and hue: the outline becomes a full ring.
            if pose.look.rim == .themed { pose.look.rim = .ring(width: 2) }
            if state.isPressed { pose.look.rim = .ring(width: 5) }
        }
        pose.look = pose.look.adjusted(for: state)
        guard !state.isEnabled else { return pose }
        if isOn { pose.look.rim = .solid }
        return ButtonDesign.Pose(look: pose.look, label: .reliefSecondaryText)
    }

    private func styledLabel(_ pose: ButtonDesign.Pose) -> some View {
        var fill = fillPalette
        if case .own(let own) = pose.look.fill { fill = own }
        let font = design.kind == .floating ? Font.title2.weight(.semibold) : metrics.labelFont
        return HStack { label() }
            .font(inheritedFont ?? font)
            .multilineTextAlignment(.center)
            .wrapping()
            .foregroundStyle(pose.label)
            .environment(\.fillPalette, fill)
    }

    @ViewBuilder
    private func sized(_ content: some View) -> some View {
        if design.shape is Circle {
            Square { content.padding(metrics.verticalPadding + 2) }
                .frame(minWidth: metrics.baseHeight, minHeight: metrics.baseHeight)
        } else {
            let leastWidth = design.kind == .floating ? 200 : metrics.baseHeight
            content
                .padding(.horizontal, metrics.horizontalPadding)
                .padding(.vertical, metrics.verticalPadding + (design.kind == .floating ? 4 : 0))
                .frame(minWidth: leastWidth, minHeight: metrics.baseHeight)
                .frame(maxWidth: design.isFullWidth ? CGFloat.infinity : nil)
        }
    }
}
