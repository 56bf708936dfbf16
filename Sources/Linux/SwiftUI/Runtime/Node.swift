/// A place in the state tree: what a view keeps from one frame to the next, and the places below it.
final class Node {
    /// A roll call: counts the nodes that this frame has visited, and those of the last frame that it has
    /// not. Pruning is needed only if some are missing.
    struct Roll {
        private(set) var frame: Int = 0
        fileprivate(set) var missing: Int = 0
        fileprivate var present: Int = 0

        mutating func startFrame() { (frame, missing, present) = (frame + 1, present, 0) }
    }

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

    private var type: ObjectIdentifier?

    /// The child at a position, kept for this frame.
    func child(_ index: Int, type: ObjectIdentifier, in roll: inout Roll) -> Node {
        if index < positions.count, let child = positions[index], child.type == type {
            return child.answering(&roll)
        }
        while positions.count <= index { positions.append(nil) }
        positions[index]?.tearDown()
        let child = Node()
        (child.type, positions[index]) = (type, child)
        return child.answering(&roll)
    }

    /// The child with an identity, kept for this frame. Views that repeat an identity get a child each.
    func child(id: AnyHashable, in roll: inout Roll) -> Node {
        var key = id
        if let first = identified[id] {
            guard first.lastFrame == roll.frame else { return first.answering(&roll) }
            first.repeats += 1
            key = Repeat(id: id, count: first.repeats)
            if let child = identified[key] { return child.answering(&roll) }
        }
        let child = Node()
        identified[key] = child
        return child.answering(&roll)
    }

    private func answering(_ roll: inout Roll) -> Node {
        guard lastFrame != roll.frame else { return self }
        if lastFrame != 0 { roll.missing -= 1 }
        roll.present += 1
        (lastFrame, repeats) = (roll.frame, 0)
        return self
    }

    /// The object kept in a slot, made on first use.
    func slot<T: AnyObject>(_ index: Int, make: () -> T) -> T {
        while slots.count <= index { slots.append(nil) }
        if let kept = slots[index], Swift.type(of: kept) == T.self {
            return unsafeDowncast(kept, to: T.self)
        }
        let made = make()
        slots[index] = made
        return made
    }

    /// Drops and empties every place that the frame did not visit. Kept closures may hold their own node, so
    /// dropping one would not free it. The walk is a loop, because the tree may be as deep as the stack.
    func prune(keeping frame: Int) {
        var pending = [self]
        while let node = pending.popLast() {
            for index in 0..<node.positions.count {
                guard let child = node.positions[index] else { continue }
                pending.append(child)
                if child.lastFrame != frame { (node.positions[index], child.slots) = (nil, []) }
            }
            guard !node.identified.isEmpty else { continue }
            var hasDeparted = false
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
