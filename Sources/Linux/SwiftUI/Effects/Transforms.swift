nonisolated extension View {
    /// Moves the view without changing the layout. From right to left, `x` is mirrored.
    public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some View {
        transformed(x, y, anchor: .center) { CGAffineTransform(translationX: $0, y: $1) }
    }

    /// Moves the view without changing the layout.
    public func offset(_ offset: CGSize) -> some View {
        self.offset(x: offset.width, y: offset.height)
    }

    /// Scales the view without changing the layout.
    public func scaleEffect(_ s: CGFloat, anchor: UnitPoint = .center) -> some View {
        scaleEffect(x: s, y: s, anchor: anchor)
    }

    /// Scales the view on each axis without changing the layout.
    public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some View {
        scaleEffect(x: scale.width, y: scale.height, anchor: anchor)
    }

    /// Scales the view on each axis without changing the layout.
    public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some View {
        transformed(x, y, anchor: anchor) { CGAffineTransform(scaleX: $0, y: $1) }
    }

    /// Turns the view without changing the layout. From right to left it turns the other way.
    public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View {
        transformed(angle.radians, 0, anchor: anchor) { angle, _ in CGAffineTransform(rotationAngle: angle) }
    }

    private func transformed(
        _ first: CGFloat, _ second: CGFloat, anchor: UnitPoint,
        make: @escaping (CGFloat, CGFloat) -> CGAffineTransform
    ) -> RuntimeView {
        decorate { element, placement, output in
            let frame = element.context.animated(frame: placement.frame)
            let shown = element.context.animated(CGPoint(x: first, y: second), slot: 1) {
                $0.mixed(with: $1, by: $2)
            }
            let change = make(shown.x, shown.y)
            guard change != .identity else { return element.child.emit(placement, to: output) }
            var transform = change.about(frame[anchor])
            if element.isRightToLeft {
                transform = frame.mirror.concatenating(transform).concatenating(frame.mirror)
            }
            output.group(.transform(transform)) {
                element.child.emit(placement.transformed(by: transform), to: output)
            }
        }
    }
}
