import DisplayList

nonisolated extension View {
    /// Casts a shadow from each thing that the view draws. After `compositingGroup` it casts just one.
    public func shadow(
        color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
    ) -> some View {
        decorate { element, placement, output in
            let target: Shadow = Shadow(
                color: color.rgba(in: element.context.environment), radius: radius, x: x, y: y)
            let shadow: Shadow = element.context.animated(target, slot: 0) { $0.mixed(with: $1, by: $2) }
            let items: [DrawItem] = output.captureItems { element.child.emit(placement, to: output) }
            output.items += shadow.color.alpha > 0 ? items.map { $0.applying(.shadow(shadow)) } : items
        }
    }

    /// Fades each thing that the view draws. After `compositingGroup` it fades them as one.
    public func opacity(_ opacity: Double) -> some View {
        decorate { element, placement, output in
            let shown: Double = element.context.animated(opacity, slot: 0)
            if shown >= 1 { return element.child.emit(placement, to: output) }
            if shown > 0 || opacity > 0 {
                let items: [DrawItem] = output.captureItems { element.child.emit(placement, to: output) }
                if shown > 0 { output.items += items.map { $0.applying(.opacity(shown)) } }
            } else {
                _ = output.picture(of: element.child, at: placement)
            }
        }
    }

    /// Keeps the view's room, but neither draws it, nor gives it touches, nor reads it out.
    public func hidden() -> some View {
        decorate { element, placement, output in _ = output.picture(of: element.child, at: placement) }
    }

    /// Blurs the view.
    public func blur(radius: CGFloat) -> some View {
        decorate { element, placement, output in
            let shown: CGFloat = element.context.animated(radius, slot: 0)
            guard shown > 0 else { return element.child.emit(placement, to: output) }
            output.group(.blur(radius: shown)) { element.child.emit(placement, to: output) }
        }
    }

    /// Has later effects treat the view as one picture.
    public func compositingGroup() -> some View {
        decorate { element, placement, output in
            output.group(.flatten) { element.child.emit(placement, to: output) }
        }
    }

    /// Shows the view only where another is opaque.
    public func mask<Mask: View>(alignment: Alignment = .center, @ViewBuilder _ mask: () -> Mask) -> some View
    {
        layer(mask(), alignment: alignment) { child, mask, output in
            output.group(.mask(output.picture(of: mask.element, at: mask.placement))) {
                child.element.emit(child.placement, to: output)
            }
        }
    }

    /// Shows the view only where another is opaque. This is the older spelling.
    public func mask<Mask: View>(_ mask: Mask) -> some View {
        self.mask { mask }
    }

    /// Draws only what is inside a shape. Touches outside it still reach the view.
    public func clipShape<S: Shape>(_ shape: S, style: FillStyle = FillStyle()) -> some View {
        decorate { element, placement, output in
            let context: Context = element.context
            let region: Region = context.animated(shape, slot: 1)
                .region(
                    in: context.animated(frame: placement.frame), context: context, evenOdd: style.isEOFilled)
            var inner: Placement = placement
            inner.reach = placement.reach.intersection(placement.globalFrame)
            output.group(.clip(region)) { element.child.emit(inner, to: output) }
        }
    }

    /// Draws only what is inside the view's frame.
    public func clipped() -> some View {
        clipShape(Rectangle())
    }

    /// Clips the view to a rounded rectangle. This is the older spelling of `clipShape`.
    public func cornerRadius(_ radius: CGFloat) -> some View {
        clipShape(RoundedRectangle(cornerRadius: radius, style: .circular))
    }
}

extension DrawItem {
    /// The item with an effect, which goes inside groups that do not flatten what they hold.
    fileprivate func applying(_ effect: Effect) -> DrawItem {
        guard case .group(.tag(let tag), let items) = self else { return .group(effect, [self]) }
        return .group(.tag(tag), items.map { $0.applying(effect) })
    }
}
