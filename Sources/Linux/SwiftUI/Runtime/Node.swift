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
    /// The elements of the children that can come and go, if the view has any.
    var members: [Element]?
    /// Whether the view has been such a child before.
    var isEnrolled: Bool = false
    /// The transitions by which its elements are coming in.
    var arrivals: [TransitionRun?] = []
    /// The removed views that the container here still draws. It is `nil` if the view is no container.
    var departures: [Departure]?

    private var slots: [AnyObject?] = []
    /// The child at position 0. Most nodes have no other, and so need no array.
    private var first: Node?
    private var others: [Node?] = []
    private var identified: [AnyHashable: Node] = [:]
    private var position: Int = 0
    /// How many siblings have had the same identity in this walk.
    private var repeats: Int = 0
    private var type: ObjectIdentifier?

    /// The child at a position. It starts afresh if it was last used for another type.
    func child(_ index: Int, type: ObjectIdentifier, in walk: Walk?) -> Node {
        if let child = self[index] {
            if child.type == type { return child.visited(by: walk) }
            child.tearDown()
        }
        let child = Node()
        (child.parent, child.position, child.type, self[index]) = (self, index, type, child)
        return child.visited(by: walk)
    }

    private subscript(position: Int) -> Node? {
        get { position == 0 ? first : position <= others.count ? others[position - 1] : nil }
        set {
            guard position > 0 else {
                first = newValue
                return
            }
            if others.isEmpty { others.reserveCapacity(4) }
            while others.count < position { others.append(nil) }
            others[position - 1] = newValue
        }
    }

    /// The child with an identity. Views that repeat an identity in one walk get a child each.
    func child(id: AnyHashable, in walk: Walk?) -> Node {
        var key = id
        if let known = identified[id] {
            guard known.lastWalk == walk?.number else { return known.visited(by: walk) }
            known.repeats += 1
            key = Repeat(id: id, count: known.repeats)
            if let child = identified[key] { return child.visited(by: walk) }
        }
        let child = Node()
        (child.parent, child.id, identified[key]) = (self, key, child)
        return child.visited(by: walk)
    }

    private func visited(by walk: Walk?) -> Node {
        guard let walk, lastWalk != walk.number else { return self }
        (lastWalk, repeats) = (walk.number, 0)
        walk.evaluation.nodes.append(self)
        return self
    }

    /// The object kept in a slot, made on first use.
    func slot<T: AnyObject>(_ index: Int, make: () -> T) -> T {
        if slots.isEmpty { slots.reserveCapacity(3) }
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
            if parent[position] === self { parent[position] = nil }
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
        forEachNode { node in
            node.evaluation?.forget()
            node.endArrivals()
            for departure in node.departures ?? [] { departure.tearDown() }
            (node.parent, node.evaluation, node.members, node.departures) = (nil, nil, nil, nil)
            (node.slots, node.first, node.others, node.identified) = ([], nil, [], [:])
        }
    }

    func endArrivals() {
        for run in arrivals { run?.tearDown() }
        arrivals = []
    }

    // A loop, because the tree may be as deep as the stack.
    private func forEachNode(_ body: (Node) -> Void) {
        var pending = [self]
        while let node = pending.popLast() {
            if let child = node.first { pending.append(child) }
            for case let child? in node.others { pending.append(child) }
            if !node.identified.isEmpty { pending += node.identified.values }
            body(node)
        }
    }
}

/// Something in a node's slot that a user would miss.
protocol KeptState: AnyObject {
    var isWorthKeeping: Bool { get }
}
