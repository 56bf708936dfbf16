import DisplayList

/// Runs a view: keeps its state, its clock and its focus, and turns it into frames.
///
/// Any write marks the host dirty, and the next frame evaluates every body again. Use it from the main
/// actor only.
package final class ViewHost {
    /// A reason a view gave no frame.
    package enum Failure: Error {
        /// State was still changing after this many passes.
        case neverSettles(passes: Int)
        /// The views nest deeper than the stack allows.
        case tooDeep
    }

    /// The size of the screen in points.
    package var size: CGSize { didSet { isDirty = true } }
    /// The room that bars and cutouts take.
    package var safeAreaInsets: EdgeInsets = .init() { didSet { isDirty = true } }
    /// What the root view inherits.
    package var environment: EnvironmentValues = .init() { didSet { isDirty = true } }
    /// Seconds on the virtual clock.
    package private(set) var time: TimeInterval = 0
    /// When the picture next changes by itself: now while something animates, and never when all is still.
    package private(set) var nextChange: TimeInterval?
    /// The number of passes so far. It stands still while nothing changes.
    package var frameNumber: Int { roll.frame }
    /// The number of sizes worked out so far.
    package internal(set) var measureCount: Int = 0
    /// The most recent haptics, oldest first.
    package internal(set) var feedback: [SensoryFeedback] = []

    let typesetter: any TextMeasuring
    let startDate: Date = .init()
    let link: HostLink = .init()
    var roll: Node.Roll = .init()
    var output: Output = .init()
    var touch: Touch?
    var hovered: [Responder] = []
    var pointer: CGPoint?
    var focus: Responder? { didSet { if focus !== oldValue { isDirty = true } } }
    /// The real date at which the current pass began.
    private(set) var passDate: Date = .distantFuture
    /// Whether the current pass follows a change of state, and not just the clock.
    private(set) var isStatePass: Bool = false

    private static let passLimit: Int = 50

    private let root: any View
    private let rootNode: Node = .init()
    private let watcher: ChangeWatcher = .init()
    private var isDirty: Bool = true
    private var isClockDue: Bool = false
    private var pendingTransaction: Transaction.Settings = .init()
    private var pendingActions: [() -> Void] = []
    private var failure: Failure?
    private var stack: StackGuard = .init()

    /// Creates a host for a view, which is centered in the safe area.
    package init(_ root: some View, size: CGSize, typesetter: any TextMeasuring) {
        self.root = root
        self.size = size
        self.typesetter = typesetter
        link.host = self
    }

    deinit {
        link.host = nil
        rootNode.tearDown()
        watcher.stop()
    }

    /// The current frame.
    package func frame() throws(Failure) -> Output {
        settle()
        if let failure { throw failure }
        return output
    }

    /// Has a closure called, on any thread, when state changes and a new frame is needed.
    package func onChange(_ handler: @escaping @Sendable () -> Void) {
        watcher.setHandler(handler)
    }

    /// Moves the clock on.
    package func advance(by interval: TimeInterval) {
        guard interval > 0, interval.isFinite else { return }
        settle()
        setClock(to: time + interval)
        settle()
    }

    /// Sets the clock without running a pass, so that changes still waiting for one start at the new time.
    package func setClock(to moment: TimeInterval) {
        time = max(time, moment)
        if let nextChange, nextChange <= time + 1e-6 { isClockDue = true }
    }

    /// Notes that state changed. The next frame animates if the transaction says so.
    func invalidate(_ transaction: Transaction.Settings = .current) {
        if !isDirty { watcher.notify() }
        isDirty = true
        if transaction != Transaction.Settings() { pendingTransaction = transaction }
    }

    /// Asks for a frame when the clock reaches a time.
    func wake(at moment: TimeInterval) {
        if moment.isFinite { nextChange = min(nextChange ?? moment, moment) }
    }

    /// Runs a closure once the pass is over, when it is free to change state.
    func afterPass(_ action: @escaping () -> Void) {
        pendingActions.append(action)
    }

    /// Whether the pass may go deeper. If not, the frame fails instead of overflowing the stack.
    func hasStackRoom() -> Bool {
        if stack.hasRoom, failure == nil { return true }
        failure = .tooDeep
        return false
    }

    /// Runs passes until no state changes.
    func settle() {
        if let transaction = watcher.takeChange() { invalidate(transaction) }
        for _ in 0..<Self.passLimit {
            guard isDirty || isClockDue else { return }
            runPass()
            if let transaction = watcher.takeChange() { invalidate(transaction) }
        }
        if isDirty { failure = .neverSettles(passes: Self.passLimit) }
    }

    /// Applies pending state changes before input. Changes due only to the clock wait for
    /// the pass after the input.
    func settleState() {
        if let transaction = watcher.takeChange() { invalidate(transaction) }
        if isDirty { settle() }
    }

    private func runPass() {
        let previous = output
        let transaction = pendingTransaction
        (isStatePass, isClockDue) = (isDirty, false)
        (isDirty, failure, nextChange, pendingTransaction) = (false, nil, nil, Transaction.Settings())
        roll.startFrame()
        (stack, passDate) = (StackGuard(), Date())
        output = Output()
        watcher.watch { emitRoot(under: transaction) }
        if roll.missing > 0 { rootNode.prune(keeping: frameNumber) }

        Appearance.report(from: previous.appearances, to: output.appearances)
        reconcileInput(after: previous)
        let actions = pendingActions
        pendingActions = []
        for action in actions { action() }
    }

    private func emitRoot(under transaction: Transaction.Settings) {
        let screen = CGRect(x: 0, y: 0, width: size.width.finiteLength, height: size.height.finiteLength)
        let safe = screen.inset(
            by: safeAreaInsets, isRightToLeft: environment.layoutDirection == .rightToLeft)
        let proposal = ProposedViewSize(safe.size)
        let context = Context(
            host: self, node: rootNode, environment: environment, container: Container(size: safe.size),
            transaction: transaction)
        let element = root.element(in: context, layout: VStackLayout())
        let placement = Placement(
            frame: safe.aligning(element.size(for: proposal), at: .center), proposal: proposal,
            safeArea: SafeArea(inner: safe, outer: screen), reach: screen, touchBounds: screen)
        element.emit(placement, to: output)
    }

}

/// A reference to a host, for state that may outlive it. A `weak` one would slow every retain of the host,
/// which costs 5% of a pass.
final class HostLink {
    fileprivate(set) unowned(unsafe) var host: ViewHost?
}
