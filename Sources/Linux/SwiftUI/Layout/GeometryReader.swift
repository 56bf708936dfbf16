/// A view that takes all the room on offer and tells its content how much that is.
public struct GeometryReader<Content: View> {
    /// Makes the content, which sits in the top leading corner.
    public var content: (GeometryProxy) -> Content

    /// Creates the reader.
    public init(@ViewBuilder content: @escaping (GeometryProxy) -> Content) {
        self.content = content
    }
}

extension GeometryReader: _PrimitiveView {
    nonisolated public func _elements(in context: _Context) -> [_Element] {
        // The content has no say in the size, so it is evaluated only once the frame is known.
        let reader = Decorator(Element(context: context), context: context) {
            element, placement, output in
            let proxy = GeometryProxy(placement: placement, isRightToLeft: element.isRightToLeft)
            let child = content(proxy).element(
                in: context.child(0), layout: ZStackLayout(alignment: .topLeading))
            let slot = Element.Slot(element: child, origin: .zero, proposal: ProposedViewSize(proxy.size))
            child.emit(element.placement(of: slot, in: placement), to: output)
        }
        return [reader]
    }
}

/// The geometry of a `GeometryReader`.
public struct GeometryProxy {
    fileprivate let placement: Placement
    fileprivate let isRightToLeft: Bool

    /// The reader's size.
    public var size: CGSize { placement.frame.size }

    /// The depth of the safe area on each edge that the reader touches.
    public var safeAreaInsets: EdgeInsets {
        let frame = placement.frame
        let room = placement.safeArea?.extend(frame, edges: .all, isRightToLeft: false) ?? frame
        let (left, right) = (frame.minX - room.minX, room.maxX - frame.maxX)
        return EdgeInsets(
            top: frame.minY - room.minY, leading: isRightToLeft ? right : left,
            bottom: room.maxY - frame.maxY,
            trailing: isRightToLeft ? left : right)
    }

    /// The reader's frame, on screen or in itself.
    public func frame(in coordinateSpace: CoordinateSpace) -> CGRect {
        coordinateSpace == .global ? placement.globalFrame : CGRect(origin: .zero, size: size)
    }
}

/// What a point is measured from.
public enum CoordinateSpace: Hashable {
    case global, local
}
