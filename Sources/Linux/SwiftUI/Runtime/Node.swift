/// A place in the state tree: what a view keeps from one frame to the next, and the places below it.
final class Node {
    enum Lifetime {
        /// The view is part of the tree that is evaluated.
        case active
        /// The view is out of sight and keeps only its state, as a row that was scrolled away does.
        case dormant
        /// The view has been removed, and is drawn until its transition ends.
        case leaving
    }

    private struct Repeat: Hashable {
        let id: AnyHashable
        let count: Int
    }

    /// It is `nil` for a root, and once the node has been removed.
    private(set) unowned(unsafe) var parent: Node?
    private(set) var lifetime: Lifetime = .active
    /// The identity by which the parent finds the node, if that is not its position.
    private(set) var id: AnyHashable?
    /// The number of the last walk that visited the node.
    private(set) var lastWalk: Int = 0
    /// The body that was evaluated here, if the view has one.
    var evaluation: Evaluation?
    /// The children that can come and go, if the view has any.
    var roster: Roster?
    /// The removed views that the container here still draws. It is `nil` if the view is no container.
    var departures: [Departure]?

    private var slots: [AnyObject?] = []
    private var positions: [Node?] = []
    private var identified: [AnyHashable: Node] = [:]
    private var position: Int = 0
    /// How many siblings have had the same identity in this walk.
    private var repeats: Int = 0
    private var type: ObjectIdentifier?

    /// The child at a position. It starts afresh if it was last used for another type.
    func child(_ index: Int, type: ObjectIdentifier, in walk: Walk?) -> Node {
        if index < positions.count, let child = positions[index], child.type == type {
            return child.visited(by: walk)
        }
        while positions.count <= index { positions.append(nil) }
        positions[index]?.tearDown()
        let child = Node()
        (child.parent, child.position, child.type, positions[index]) = (self, index, type, child)
        return child.visited(by: walk)
    }

    /// The child with an identity. Views that repeat an identity in one walk get a child each.
    func child(id: AnyHashable, in walk: Walk?) -> Node {
        var key = id
        if let first = identified[id] {
            guard first.lastWalk == walk?.number else { return first.visited(by: walk) }
            first.repeats += 1
            key = Repeat(id: id, count: first.repeats)
            if let child = identified[key] { return child.visited(by: walk) }
        }
        let child = Node()
        (child.parent, child.id, identified[key]) = (self, key, child)
        return child.visited(by: walk)
    }

    private func visited(by walk: Walk?) -> Node {
        guard let walk, lastWalk != walk.number else { return self }
        (lastWalk, repeats) = (walk.number, 0)
        walk.nodes.append(self)
        return self
    }

    /// The object kept in a slot, made on first use.
    func slot<T: AnyObject>(_ index: Int, make: () -> T) -> T {
        while slots.count <= index { slots.append(nil) }
        if let kept = slots[index], Swift.type(of: kept) == T.self { return unsafeDowncast(kept, to: T.self) }
        let made = make()
        slots[index] = made
        return made
    }

    /// Whether anything at or below the node would be lost if it started afresh.
    var holdsState: Bool {
        var isHeld = false
        forEachNode { node in
            isHeld = isHeld || node.slots.contains { ($0 as? any KeptState)?.isWorthKeeping == true }
        }
        return isHeld
    }

    /// Sets the lifetime of the node and all below it. A dormant one forgets its bodies and elements.
    func become(_ lifetime: Lifetime) {
        forEachNode { node in
            node.lifetime = lifetime
            if lifetime == .dormant { node.evaluation?.forget() }
        }
    }

    /// Takes the node from its parent, and leaves its contents alone.
    func detach() {
        defer { parent = nil }
        guard let parent else { return }
        guard let id else {
            if parent.positions[position] === self { parent.positions[position] = nil }
            return
        }
        // Removing by key misses an identity that is not equal to itself, such as NaN.
        if parent.identified.removeValue(forKey: id) == nil {
            parent.identified = parent.identified.filter { $0.value !== self }
        }
    }

    /// Removes and empties the node and all below it. Kept closures may hold their own node, so dropping it
    /// would not free it.
    func tearDown() {
        detach()
        var all: [Node] = []
        forEachNode { all.append($0) }
        for node in all {
            node.evaluation?.forget()
            node.roster?.tearDown()
            node.departures?.forEach { $0.tearDown() }
            (node.parent, node.evaluation, node.roster, node.departures) = (nil, nil, nil, nil)
            (node.slots, node.positions, node.identified) = ([], [], [:])
        }
    }

    // A loop, because the tree may be as deep as the stack.
    private func forEachNode(_ body: (Node) -> Void) {
        var pending = [self]
        while let node = pending.popLast() {
            body(node)
            for case let child? in node.positions { pending.append(child) }
            if !node.identified.isEmpty { pending += node.identified.values }
        }
    }
}

/// Something in a node's slot that a user would miss.
protocol KeptState: AnyObject {
    var isWorthKeeping: Bool { get }
}
