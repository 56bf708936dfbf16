/// The children of a view that can come and go: the branches of an `if`, or the items of a `ForEach`.
///
/// It knows where each was last drawn, so that one that is added or removed can play its transition.
final class Roster {
    private var members: [(node: Node, elements: [Member])] = []
    private var previous: [(node: Node, elements: [Member])] = []
    private var arrivals: [ObjectIdentifier: [TransitionRun?]] = [:]
    /// The number of the last walk, or 0 before the first.
    private var lastWalk: Int = 0
    private var known: Set<ObjectIdentifier>?

    /// Adds a child, whose elements a closure makes.
    func add(_ context: Context, isItem: Bool = false, _ make: (Context) -> [Element]) {
        let (id, elements) = (ObjectIdentifier(context.node), make(context))
        if lastWalk != 0, !wasPresent(context.node) {
            let runs = elements.map { TransitionRun(.insertion, of: $0, in: context) }
            if runs.contains(where: { $0 != nil }) { arrivals[id] = runs }
        }
        let runs = arrivals.isEmpty ? nil : arrivals[id]
        var wrapped: [Member] = []
        wrapped.reserveCapacity(elements.count)
        for (index, element) in elements.enumerated() {
            let member = Member(element, arrival: runs?.dropFirst(index).first ?? nil, context: context)
            if isItem { member.traits.item = element.traits.item ?? id }
            wrapped.append(member)
        }
        members.append((context.node, wrapped))
    }

    fileprivate func begin() { (previous, members, known) = (members, [], nil) }

    /// Starts the transitions of the children that were not added again, and gives the elements of the rest.
    fileprivate func finish(in context: Context) -> [Element] {
        lastWalk = context.host.walk?.number ?? -1
        for (node, elements) in previous where node.lastWalk != lastWalk && lastWalk != -1 {
            Departure.begin(node, elements: elements, from: context)
        }
        previous = []
        for (id, runs) in arrivals
        where runs.allSatisfy({ $0?.isOver != false })
            || !members.contains(where: { ObjectIdentifier($0.node) == id })
        {
            for run in runs { run?.tearDown() }
            arrivals[id] = nil
        }
        // Lazy rows must stay in plain view of the modifiers and the container around them.
        return members.flatMap { $0.elements.lazy.map { $0.child is LazyRows ? $0.child : $0 } }
    }

    func tearDown() {
        for run in arrivals.values.joined() { run?.tearDown() }
        (members, previous, arrivals) = ([], [], [:])
    }

    private func wasPresent(_ node: Node) -> Bool {
        if members.count < previous.count, previous[members.count].node === node { return true }
        if known == nil { known = Set(previous.map { ObjectIdentifier($0.node) }) }
        return known?.contains(ObjectIdentifier(node)) == true
    }

    /// An element of a child, which remembers its place.
    final class Member: Wrapper {
        private(set) var lastPlacement: Placement?
        private let arrival: TransitionRun?

        fileprivate init(_ child: Element, arrival: TransitionRun?, context: Context) {
            self.arrival = arrival
            super.init(child, context: context)
        }

        override func size(for proposal: ProposedViewSize) -> CGSize { child.size(for: proposal) }

        override func guide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? {
            child.guide(key, for: proposal)
        }

        override func emit(_ placement: Placement, to output: Output) {
            lastPlacement = placement
            if let request = output.scrollRequest, context.node.id == request.id { request.find(placement) }
            guard let arrival, !arrival.isOver else { return child.emit(placement, to: output) }
            arrival.emit(child, at: placement, to: output)
        }
    }
}

extension Context {
    /// Gives the elements of the children that a closure adds.
    func withRoster(_ fill: (Roster) -> Void) -> [Element] {
        let roster = node.roster ?? Roster()
        node.roster = roster
        roster.begin()
        fill(roster)
        return roster.finish(in: self)
    }
}
