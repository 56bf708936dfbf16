import DisplayList

/// A symbol. SF Symbols cannot be shipped, so on Linux a Material icon of the same meaning stands in.
public struct Image: Equatable, Sendable {
    /// How a resizable image fills its frame.
    public enum ResizingMode: Sendable {
        case stretch
    }

    /// The size of a symbol beside text.
    public enum Scale: Sendable {
        case small, medium, large
    }

    private let name: String
    private var isResizable: Bool = false

    /// Creates a symbol from its SF Symbols name.
    public init(systemName: String) {
        name = systemName
    }

    /// The symbol at the size on offer, not the font's. A symbol has no caps, so the insets change nothing.
    public func resizable(capInsets: EdgeInsets = .init(), resizingMode: ResizingMode = .stretch)
        -> Image
    {
        var image = self
        image.isResizable = true
        return image
    }
}

extension Image: _PrimitiveView {
    nonisolated public func _elements(in context: _Context) -> [_Element] {
        [SymbolElement(name: name, isResizable: isResizable, context: context)]
    }
}

extension EnvironmentValues {
    private enum ImageScaleKey: EnvironmentKey { static let defaultValue: Image.Scale = .medium }

    /// The size of symbols beside text.
    public var imageScale: Image.Scale {
        get { self[ImageScaleKey.self] }
        set { self[ImageScaleKey.self] = newValue }
    }
}

nonisolated extension View {
    /// Sets the size of symbols beside text.
    public func imageScale(_ scale: Image.Scale) -> some View { environment(\.imageScale, scale) }
}

private final class SymbolElement: Element {
    private let name: String
    private let isResizable: Bool
    private let ink: Ink

    init(name: String, isResizable: Bool, context: Context) {
        (self.name, self.isResizable, ink) = (name, isResizable, context.ink(ForegroundStyle()))
        super.init(context: context)
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        let ems: CGFloat =
            switch context.environment.imageScale {
            case .small: 0.95
            case .medium: 1.2
            case .large: 1.55
            }
        let side = (context.environment.typeface().size * ems).rounded()
        return (isResizable ? proposal : .unspecified).replacingUnspecifiedDimensions(
            by: CGSize(width: side, height: side))
    }

    override func guide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? {
        key.isBaseline && !isResizable ? size(for: proposal).height * 0.8 : nil
    }

    override func emit(_ placement: Placement, to output: Output) {
        let frame = context.animated(frame: placement.frame)
        // Apple gives most symbols a spoken name, which their own name stands in for.
        let spoken = name.split(separator: ".").filter { $0 != "fill" }.joined(separator: " ")
        output.addLeaf(
            ink.draw(in: frame, isRightToLeft: isRightToLeft) { .symbol(name: name, frame: frame, $0) },
            label: spoken,
            traits: .isImage, at: placement, context: context)
    }
}
