import SwiftUI

/// The face behind a segment or tab: ringed with the accent if it is chosen, and otherwise there only while
/// it is pressed, hovered or focused.
struct SelectionMark: ViewModifier {
    let isSelected: Bool
    let depth: Double
    let state: ControlState
    let shape: any Shape

    func body(content: Content) -> some View {
        let isShown = isSelected || state.isPressed || state.isHovered || state.isFocused
        var look = SurfaceLook(
            depth: isSelected && !state.isPressed ? depth : 0, curvature: depth > 0 ? 1 : 0)
        look.rim = isSelected || state.isPressed ? .ring(width: state.isPressed ? 3 : 1.5) : .solid
        return
            content
            .foregroundStyle(isSelected && state.isEnabled ? ReliefColor.reliefAccentText : state.text)
            .background {
                SurfaceView(look: look.adjusted(for: state), shape: shape).opacity(isShown ? 1 : 0)
            }
            .touchTarget(Rectangle())
    }
}
