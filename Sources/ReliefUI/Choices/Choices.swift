import SwiftUI

/// The behavior that the radio group, segmented picker and tab bar share: a button for each option, the
/// selected trait, and arrow keys that move the selection and the focus together.
///
/// An option that is given twice shows once.
struct Choices<Value: Hashable, Content: View>: View {
    @Binding var selection: Value
    let options: [Value]
    let layout: AnyLayout
    var isDisabled: (Value) -> Bool = { _ in false }
    /// Whether choosing the selected option sets the binding again.
    var reselects: Bool = false
    /// Draws an option, given whether it is the selected one.
    @ViewBuilder let content: (Value, Bool, ReliefControlState) -> Content
    @FocusState private var focus: Value?
    @Environment(\.layoutDirection) private var direction

    var body: some View {
        let forward = direction == .rightToLeft ? -1 : 1
        let steps: [StepKey: Int] = [.right: forward, .left: -forward, .down: 1, .up: -1]
        return layout {
            ForEach(options.distinct, id: \.self) { option in button(for: option) }
        }
        .onStepKey(steps) { step, _ in move(by: step) }
        .reliefAnimation(.easeOut(duration: 0.18), value: selection)
    }

    private func button(for option: Value) -> some View {
        ReliefPressable(action: { select(option) }) { state in
            content(option, option == selection, state)
        }
        .focused($focus, equals: option)
        .disabled(isDisabled(option))
        .accessibilityAddTraits(option == selection ? AccessibilityTraits.isSelected : AccessibilityTraits())
    }

    private func select(_ option: Value) {
        if reselects || option != selection { selection = option }
    }

    private func move(by step: Int) -> Bool {
        let options = options.distinct.filter { !isDisabled($0) }
        guard let index = options.firstIndex(of: focus ?? selection) else { return false }
        let next = options[(index + step + options.count) % options.count]
        select(next)
        focus = next
        return true
    }
}

extension Array where Element: Hashable {
    /// The options without repeats. One that is not equal to itself, such as NaN, could never be selected.
    var distinct: [Element] {
        var seen = Set<Element>()
        return filter { $0 == $0 && seen.insert($0).inserted }
    }
}
