import SwiftUI

/// The behavior that the radio group, segmented picker and tab bar share: a button for each option, the
/// selected trait, and arrow keys that move the selection and the focus together.
struct Choices<Value: Hashable, Content: View>: View {
    @Binding var selection: Value
    let options: [Value]
    let layout: AnyLayout
    /// Draws an option, given whether it is the selected one.
    @ViewBuilder let content: (Value, Bool, ReliefControlState) -> Content
    @FocusState private var focus: Value?
    @Environment(\.layoutDirection) private var direction

    var body: some View {
        let forward = direction == .rightToLeft ? -1 : 1
        let steps: [KeyEquivalent: Int] = [
            .rightArrow: forward, .leftArrow: -forward, .downArrow: 1, .upArrow: -1,
        ]
        return layout {
            ForEach(options, id: \.self) { option in button(for: option) }
        }
        .onKeyPress(keys: Set(steps.keys)) { press in
            move(by: steps[press.key] ?? 0)
        }
        .reliefAnimation(.easeOut(duration: 0.18), value: selection)
    }

    private func button(for option: Value) -> some View {
        ReliefPressable(action: { select(option) }) { state in
            content(option, option == selection, state)
        }
        .focused($focus, equals: option)
        .accessibilityAddTraits(option == selection ? AccessibilityTraits.isSelected : AccessibilityTraits())
    }

    private func select(_ option: Value) {
        if option != selection { selection = option }
    }

    private func move(by step: Int) -> KeyPress.Result {
        guard let index = options.firstIndex(of: focus ?? selection) else { return .ignored }
        let next = options[(index + step + options.count) % options.count]
        select(next)
        focus = next
        return .handled
    }
}
