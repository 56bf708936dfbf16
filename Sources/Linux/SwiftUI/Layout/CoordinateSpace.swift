/// A frame of reference for points.
public enum CoordinateSpace: Hashable {
    case global, local
    case named(AnyHashable)

    /// A screen point in this space. A name that no view around has stands for the screen.
    func convert(_ point: CGPoint, among spaces: NamedSpace?) -> CGPoint {
        point.applying(transform(among: spaces))
    }

    /// From the screen's coordinates to those of a named space.
    func transform(among spaces: NamedSpace?) -> CGAffineTransform {
        guard case .named(let name) = self, let spaces else { return .identity }
        return sequence(first: spaces, next: \.outer).first { $0.name == name }?.fromScreen ?? .identity
    }
}

/// A coordinate space that a view has named, and those around it.
final class NamedSpace {
    let name: AnyHashable
    let fromScreen: CGAffineTransform
    let outer: NamedSpace?

    init(_ name: AnyHashable, at placement: Placement) {
        (self.name, fromScreen, outer) = (name, placement.fromScreen, placement.spaces)
    }
}

extension Placement {
    /// From the screen's coordinates to those that start at the element's top left.
    var fromScreen: CGAffineTransform {
        transform.inverted().concatenating(CGAffineTransform(translationX: -frame.minX, y: -frame.minY))
    }
}

nonisolated extension View {
    /// Names the view's coordinate space, for the views inside it.
    public func coordinateSpace<T: Hashable>(name: T) -> some View {
        decorate { element, placement, output in
            var inner = placement
            inner.spaces = NamedSpace(name, at: placement)
            element.child.emit(inner, to: output)
        }
    }
}
