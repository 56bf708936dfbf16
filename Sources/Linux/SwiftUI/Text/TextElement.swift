import DisplayList

/// Text that wraps to the width on offer, and shrinks or is cut off where the height or line limit ends.
final class TextElement: Element {
    private var block: TextBlock
    private let ink: Ink

    init(_ block: TextBlock, ink: Ink, context: Context) {
        self.block = block
        self.ink = ink
        super.init(context: context)
        traits.spacing.kind = .text
        self.block.maxLines = context.environment.lineLimit.map { max($0, 1) }
        self.block.alignment =
            switch context.environment.multilineTextAlignment {
            case .leading: isRightToLeft ? .right : .left
            case .center: .center
            case .trailing: isRightToLeft ? .left : .right
            }
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize { fit(proposal).metrics.size }

    override func guide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? {
        guard key.isBaseline else { return nil }
        return key == .firstBaseline
            ? fit(proposal).metrics.firstBaseline : fit(proposal).metrics.lastBaseline
    }

    override func emit(_ placement: Placement, to output: Output) {
        let fitted = fit(placement.proposal).block
        let frame = context.animated(frame: placement.frame).aligning(placement.frame.size, at: .center)
        guard !block.string.isEmpty else { return }
        output.addLeaf(
            ink.draw(in: frame, isRightToLeft: isRightToLeft) { .text(fitted, frame: frame, $0) },
            label: block.string,
            traits: .isStaticText, at: placement, context: context)
    }

    private func fit(_ proposal: ProposedViewSize) -> (block: TextBlock, metrics: TextMetrics) {
        let least = max(context.environment.minimumScaleFactor, 0.05)
        var scale: CGFloat = 1
        while true {
            let result = fit(proposal.sanitized, scale: scale)
            guard result.metrics.isTruncated, scale > least else { return result }
            scale = proposal.width == 0 ? least : max(scale * 0.92, least)
        }
    }

    private func fit(_ proposal: ProposedViewSize, scale: CGFloat) -> (block: TextBlock, metrics: TextMetrics)
    {
        var fitted = block
        fitted.typeface.size *= scale
        fitted.typeface.leading = block.typeface.leading.map { $0 * scale }
        var metrics = context.host.metrics(of: fitted)
        // Most text fits as it is, and then needs no second layout whatever the proposal. The slack absorbs
        // the rounding of a width that was summed and split again on its way here.
        if let width = proposal.width, width < metrics.size.width - 1e-6 {
            fitted.maxWidth = width
            if width == 0 { fitted.maxLines = 1 }
            metrics = context.host.metrics(of: fitted)
        }
        if let height = proposal.height, height < metrics.size.height - 1e-6, metrics.lineCount > 1 {
            let leading = (metrics.lastBaseline - metrics.firstBaseline) / CGFloat(metrics.lineCount - 1)
            let excess = min(
                (metrics.size.height - height - 1e-6) / max(leading, 1), CGFloat(metrics.lineCount - 1))
            fitted.maxLines = metrics.lineCount - Int(excess.rounded(.up))
            metrics = context.host.metrics(of: fitted)
        }
        return (fitted, metrics)
    }
}

extension ViewHost {
    func metrics(of block: TextBlock) -> TextMetrics {
        callOnMain({ $0.metrics(of: block) }, with: typesetter)
    }
}
