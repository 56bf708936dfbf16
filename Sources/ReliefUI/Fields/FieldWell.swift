import SwiftUI

/// The well around a field.
struct FieldWell: ViewModifier {
    let isFocused: Bool
    let hasError: Bool
    let metrics: Metrics = .init()

    func body(content: Content) -> some View {
        let shape = RoundedRectangle(cornerRadius: 14 * metrics.scale, style: .continuous)
        return StateReader(isPressed: false) { state in
            content
                .foregroundStyle(state.text)
                .padding(.horizontal, 16)
                .padding(.vertical, metrics.verticalPadding)
                .frame(
                    maxWidth: .infinity, minHeight: max(metrics.baseHeight, Metrics.target),
                    alignment: .leading
                )
                .surface(look(in: state), in: shape)
                .contentShape(shape)
        }
    }

    private func look(in state: ControlState) -> SurfaceLook {
        var look = SurfaceLook(
            depth: -1, rim: hasError ? .alert : isFocused ? .ring(width: 2) : .themed
        ).adjusted(for: state)
        look.isFocused = isFocused && hasError
        return look
    }
}
