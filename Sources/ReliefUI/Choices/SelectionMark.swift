import SwiftUI

/// The face behind a segment or tab. The chosen one is a raised key with a pip, and the others have only a
/// label until they are pressed.
struct SelectionMark: ViewModifier {
    let isSelected: Bool
    /// Whether it is disabled among others that are not. Their labels are as quiet, so its own is struck out.
    let isRuledOut: Bool
    let state: ReliefControlState
    let shape: any Shape
    /// The room under the pip.
    let pipInset: CGFloat

    func body(content: Content) -> some View {
        let isTouched = state.isPressed || state.isHovered
        let color =
            !state.isEnabled
            ? .reliefSecondaryText
            : isSelected ? .reliefAccentText : isTouched ? .reliefText : ReliefColor.reliefSecondaryText
        // A shallow press, since a narrow segment's label is close to the shade inside its edge.
        let key = ReliefLook.insetKey.changing { form, _ in form.depth = max(form.depth, -0.5) }
        return content.foregroundStyle(color).strikethrough(isRuledOut)
            .overlay(alignment: .bottom) {
                if isSelected || state.isHovered {
                    SelectionPip(isEnabled: isSelected && state.isEnabled).padding(.bottom, pipInset)
                }
            }
            .reliefSurface(
                isSelected || state.isPressed || isRuledOut ? key : .clear, state: state, in: shape
            )
            .reliefTouchTarget(Rectangle())
    }
}
