import DisplayList

/// A shape of any type.
public struct AnyShape: Shape {
    private let base: any Shape

    /// Wraps a shape.
    public init<S: Shape>(_ shape: S) {
        base = shape
    }

    public func path(in rect: CGRect) -> Path { base.path(in: rect) }
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}

/// How a line is drawn.
public struct StrokeStyle: Equatable, Sendable {
    var stroke: Stroke

    /// The width of the line.
    public var lineWidth: CGFloat { stroke.width }

    /// Creates the style.
    public init(
        lineWidth: CGFloat = 1, lineCap: CGLineCap = .butt, lineJoin: CGLineJoin = .miter,
        miterLimit: CGFloat = 10,
        dash: [CGFloat] = [], dashPhase: CGFloat = 0
    ) {
        stroke = Stroke(width: lineWidth)
        (stroke.cap, stroke.join, stroke.miterLimit) = (lineCap, lineJoin, miterLimit)
        (stroke.dash, stroke.dashPhase) = (dash, dashPhase)
    }
}

/// A shape whose path is another's, changed by two numbers that animate.
private struct DerivedShape<Base: Shape>: Shape {
    var base: Base
    var first: CGFloat
    var second: CGFloat
    let change: @Sendable (Path, CGFloat, CGFloat) -> Path

    var animatableData: AnimatablePair<Base.AnimatableData, AnimatablePair<CGFloat, CGFloat>> {
        get { AnimatablePair(base.animatableData, AnimatablePair(first, second)) }
        set {
            (base.animatableData, first, second) = (
                newValue.first, newValue.second.first, newValue.second.second
            )
        }
    }

    var layoutDirectionBehavior: LayoutDirectionBehavior { base.layoutDirectionBehavior }

    func path(in rect: CGRect) -> Path { change(base.path(in: rect), first, second) }
    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}

nonisolated extension Shape {
    /// The part of the outline between two shares of its length.
    public func trim(from startFraction: CGFloat = 0, to endFraction: CGFloat = 1) -> some Shape {
        DerivedShape(base: self, first: startFraction, second: endFraction) {
            $0.trimmedPath(from: $1, to: $2)
        }
    }

    /// The line along the outline, as a shape.
    public func stroke(style: StrokeStyle) -> some Shape {
        DerivedShape(base: self, first: style.stroke.width, second: style.stroke.dashPhase) {
            path, width, phase in
            var line: Path = path
            var stroke: Stroke = style.stroke
            (stroke.width, stroke.dashPhase) = (width, phase)
            line.stroke = stroke
            return line
        }
    }

    /// The line along the outline, as a shape.
    public func stroke(lineWidth: CGFloat = 1) -> some Shape {
        stroke(style: StrokeStyle(lineWidth: lineWidth))
    }

    /// Draws a line centered on the outline.
    public func stroke<S: ShapeStyle>(_ content: S, style: StrokeStyle) -> some View {
        stroke(style: style).fill(content)
    }

    /// Draws a line centered on the outline.
    public func stroke<S: ShapeStyle>(_ content: S, lineWidth: CGFloat = 1) -> some View {
        stroke(content, style: StrokeStyle(lineWidth: lineWidth))
    }
}

nonisolated extension InsettableShape {
    /// Draws a line just inside the outline.
    public func strokeBorder<S: ShapeStyle>(_ content: S, style: StrokeStyle, antialiased: Bool = true)
        -> some View
    {
        inset(by: style.lineWidth / 2).stroke(content, style: style)
    }

    /// Draws a line just inside the outline.
    public func strokeBorder<S: ShapeStyle>(_ content: S, lineWidth: CGFloat = 1, antialiased: Bool = true)
        -> some View
    {
        strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth))
    }
}
