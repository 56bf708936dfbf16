import DisplayList

/// Plain editing of one line: a caret, typing, deleting and the arrow keys. There is no selection.
struct LineEditor {
    @Binding var text: String
    let prompt: Text?
    let label: AnyView
    let isSecure: Bool

    private final class Caret {
        /// The number of characters before the caret. Any number past the end means the end.
        var index: Int = .max
        /// How far the text is moved left to keep the caret in view.
        var scroll: CGFloat = 0
    }

    var view: RuntimeView {
        RuntimeView { context in
            let caret = context.node.slot(0) { Caret() }
            let tap = context.node.slot(1) { Responder() }
            return line(caret: caret, tap: tap)
                .focusTarget { edit($0, caret: caret, environment: context.environment) }
                .accessibilityRepresentation { label }
                .describing { node, _ in
                    (node.traits, node.isTextField, node.value) = ([], true, shown)
                    node.activate = { context.host.focus = tap.parent }
                }
                ._elements(in: context.child(0))
        }
    }

    private var shown: String { isSecure ? String(repeating: "•", count: text.count) : text }

    private func line(caret: Caret, tap: Responder) -> RuntimeView {
        let placeholder = prompt.map(AnyView.init) ?? label
        return
            (text.isEmpty
            ? AnyView(placeholder.foregroundStyle(Color.secondary.opacity(0.5)))
            : AnyView(Text(verbatim: shown)))
            .lineLimit(1).fixedSize(horizontal: !text.isEmpty, vertical: true)
            .frame(minWidth: 0, maxWidth: .infinity, alignment: .leading)
            .decorate { element, placement, output in emit(element, placement, output, caret: caret, tap: tap)
            }
    }

    private func emit(
        _ element: Decorator, _ placement: Placement, _ output: Output, caret: Caret, tap: Responder
    ) {
        let (context, frame) = (element.context, placement.frame)
        func width(ofFirst count: Int) -> CGFloat {
            context.host.metrics(
                of: TextBlock(String(shown.prefix(count)), typeface: context.environment.typeface())
            ).size.width
        }
        let start = element.isRightToLeft ? frame.width - width(ofFirst: .max) : 0
        let isFocused = context.environment.isFocused
        let x = start + width(ofFirst: caret.index)
        caret.scroll =
            isFocused
            ? max(
                min(caret.scroll, x, (start + width(ofFirst: .max) + 2 - frame.width).nonNegative),
                x + 2 - frame.width) : 0

        tap.behavior = .tap(count: 1) { [weak tap] point in
            context.host.focus = tap?.parent
            let target = point.x + caret.scroll - start
            // The first character whose middle is past the finger, found by halving.
            var (low, high) = (0, text.count)
            while low < high {
                let middle = (low + high) / 2
                if width(ofFirst: middle) + width(ofFirst: middle + 1) > 2 * target {
                    high = middle
                } else {
                    low = middle + 1
                }
            }
            caret.index = low == text.count ? .max : low
        }
        var inner = tap.enter(placement, context: context, isEnabled: context.environment.isEnabled)
        output.addHitRegion(Region(Outline(frame)), at: inner)
        inner.touchMode = .none
        inner.frame.origin.x -= caret.scroll
        output.group(.clip(Region(Outline(frame.insetBy(dx: 0, dy: -4))))) {
            element.child.emit(inner, to: output)
            guard isFocused else { return }
            let bar = CGRect(x: inner.frame.minX + x, y: frame.minY, width: 2, height: frame.height)
            output.items.append(
                context.ink(.tint).draw(in: bar, isRightToLeft: false) { .shape(Region(Outline(bar)), $0) })
        }
    }

    private func edit(_ press: KeyPress, caret: Caret, environment: EnvironmentValues) -> KeyPress.Result {
        var (before, after) = (text.prefix(caret.index), text.dropFirst(caret.index))
        switch press.key {
        case .leftArrow: (before, after) = (before.dropLast(), before.suffix(1) + after)
        case .rightArrow: (before, after) = (before + after.prefix(1), after.dropFirst())
        case .home: (before, after) = ("", before + after)
        case .end: (before, after) = (before + after, "")
        case .delete: before = before.dropLast()
        case .deleteForward: after = after.dropFirst()
        case .return: for action in environment.submitActions { action() }
        default:
            guard press.key.isPrintable else { return .ignored }
            before += press.characters
        }
        guard press.key != .return else { return .handled }
        caret.index = after.isEmpty ? .max : before.count
        if before + after != text { text = String(before + after) }
        return .handled
    }
}

extension KeyEquivalent {
    fileprivate var isPrintable: Bool {
        character.unicodeScalars.allSatisfy {
            $0.properties.generalCategory != .control && !(0xF700...0xF8FF).contains($0.value)
        }
    }
}
