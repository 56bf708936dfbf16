/// A place in the state tree: what a view keeps from one frame to the next, and the places below it.
final class Node {
    private struct Repeat: Hashable {
        let id: AnyHashable
        let count: Int
    }

    private var slots: [AnyObject?] = []
    private var positions: [Node?] = []
    private var identified: [AnyHashable: Node] = [:]
    private var lastFrame: Int = 0
    /// How many siblings have had the same identity in this frame.
    private var repeats: Int = 0

    /// The child at a position, kept for this frame.
    func child(_ index: Int, frame: Int) -> Node {
        while positions.count <= index { positions.append(nil) }
        let child: Node = positions[index] ?? Node()
        positions[index] = child
        child.lastFrame = frame
        return child
    }

    /// The child with an identity, kept for this frame. Views that repeat an identity get a child each.
    func child(id: AnyHashable, frame: Int) -> Node {
        var key: AnyHashable = id
        if let first: Node = identified[id], first.lastFrame == frame {
            first.repeats += 1
            key = Repeat(id: id, count: first.repeats)
        }
        let child: Node = identified[key] ?? Node()
        if child.lastFrame == 0 { identified[key] = child }
        (child.lastFrame, child.repeats) = (frame, 0)
        return child
    }

    /// The object kept in a slot, made on first use.
    func slot<T: AnyObject>(_ index: Int, make: () -> T) -> T {
        while slots.count <= index { slots.append(nil) }
        if let kept: AnyObject = slots[index], type(of: kept) == T.self {
            return unsafeDowncast(kept, to: T.self)
        }
        let made: T = make()
        slots[index] = made
        return made
    }

    /// Drops and empties every place that the frame did not visit. Kept closures may hold their own node, so
    /// dropping one would not free it. The walk is a loop, because the tree may be as deep as the stack.
    func prune(keeping frame: Int) {
        var pending: [Node] = [self]
        while let node: Node = pending.popLast() {
            for index in 0..<node.positions.count {
                guard let child: Node = node.positions[index] else { continue }
                pending.append(child)
                if child.lastFrame != frame { (node.positions[index], child.slots) = (nil, []) }
            }
            guard !node.identified.isEmpty else { continue }
            var hasDeparted: Bool = false
            for child in node.identified.values {
                pending.append(child)
                if child.lastFrame != frame { (hasDeparted, child.slots) = (true, []) }
            }
            // Removing by key would miss an identity that is not equal to itself, such as NaN.
            if hasDeparted { node.identified = node.identified.filter { $0.value.lastFrame == frame } }
        }
    }

    /// Empties the whole tree.
    func tearDown() {
        slots = []
        prune(keeping: -1)
    }
}
