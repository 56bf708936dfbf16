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
    package var safeAreaInsets: EdgeInsets = EdgeInsets() { didSet { isDirty = true } }
    /// What the root view inherits.
    package var environment: EnvironmentValues = EnvironmentValues() { didSet { isDirty = true } }
    /// Seconds on the virtual clock.
    package private(set) var time: TimeInterval = 0
    /// When the picture next changes by itself: now while something animates, and never when all is still.
    package private(set) var nextChange: TimeInterval?
    /// The number of passes so far. It stands still while nothing changes.
    package private(set) var frameNumber: Int = 0
    /// The number of sizes worked out so far.
    package internal(set) var measureCount: Int = 0
    /// The most recent haptics, oldest first.
    package internal(set) var feedback: [SensoryFeedback] = []

    let typesetter: any TextMeasuring
    let startDate: Date = Date()
    var output: Output = Output()
    var touch: Touch?
    var hovered: [Responder] = []
    var pointer: CGPoint?
    var focus: Responder? { didSet { if focus !== oldValue { isDirty = true } } }
    /// Counts changes of a container's size, each of which voids the remembered sizes.
    var layoutEpoch: Int = 0

    private static let passLimit: Int = 50
    /// Bytes of stack that a frame may use, of the 8 MB that a thread has.
    private static let stackBudget: Int = 6 << 20

    private let root: any View
    private let rootNode: Node = Node()
    private let watcher: ChangeWatcher = ChangeWatcher()
    private var isDirty: Bool = true
    private var pendingTransaction: Transaction.Settings = Transaction.Settings()
    private var pendingActions: [() -> Void] = []
    private var failure: Failure?
    private var stackBase: Int = 0

    /// Creates a host for a view, which is centered in the safe area.
    package init(_ root: some View, size: CGSize, typesetter: any TextMeasuring) {
        self.root = root
        self.size = size
        self.typesetter = typesetter
    }

    deinit {
        rootNode.tearDown()
        watcher.stop()
    }

    /// The current frame.
    package func frame() throws(Failure) -> Output {
        settle()
        if let failure { throw failure }
        return output
    }

    /// Moves the clock on.
    package func advance(by interval: TimeInterval) {
        guard interval > 0, interval.isFinite else { return }
        settle()
        time += interval
        if let nextChange, nextChange <= time + 1e-6 { isDirty = true }
        settle()
    }

    /// Notes that state changed. The next frame animates if the transaction says so.
    func invalidate(_ transaction: Transaction.Settings = .current) {
        isDirty = true
        if transaction != Transaction.Settings() { pendingTransaction = transaction }
    }

    /// Asks for a frame when the clock reaches a time.
    func wake(at moment: TimeInterval) {
        nextChange = min(nextChange ?? moment, moment)
    }

    /// Runs a closure once the pass is over, when it is free to change state.
    func afterPass(_ action: @escaping () -> Void) {
        pendingActions.append(action)
    }

    /// Whether the pass may go deeper. If not, the frame fails instead of overflowing the stack.
    func hasStackRoom() -> Bool {
        if abs(stackBase - Self.stackAddress()) < Self.stackBudget, failure == nil { return true }
        failure = .tooDeep
        return false
    }

    /// Runs passes until no state changes.
    func settle() {
        if let transaction: Transaction.Settings = watcher.takeChange() { invalidate(transaction) }
        for _ in 0..<Self.passLimit {
            guard isDirty else { return }
            runPass()
            if let transaction: Transaction.Settings = watcher.takeChange() { invalidate(transaction) }
        }
        if isDirty { failure = .neverSettles(passes: Self.passLimit) }
    }

    private func runPass() {
        let previous: Output = output
        let context: Context = Context(
            host: self, node: rootNode, environment: environment, transaction: pendingTransaction)
        (isDirty, failure, nextChange, pendingTransaction) = (false, nil, nil, Transaction.Settings())
        frameNumber += 1
        stackBase = Self.stackAddress()
        output = Output()
        watcher.watch { emitRoot(in: context) }
        rootNode.prune(keeping: frameNumber)

        Appearance.report(from: previous.appearances, to: output.appearances)
        reconcileInput()
        let actions: [() -> Void] = pendingActions
        pendingActions = []
        for action in actions { action() }
    }

    private func emitRoot(in context: Context) {
        let screen: CGRect = CGRect(
            x: 0, y: 0, width: size.width.finiteLength, height: size.height.finiteLength)
        let safe: CGRect = screen.inset(
            by: safeAreaInsets, isRightToLeft: environment.layoutDirection == .rightToLeft)
        let proposal: ProposedViewSize = ProposedViewSize(safe.size)
        var context: Context = context
        context.environment.container = Container(size: safe.size)
        let element: Element = root.element(in: context, layout: VStackLayout())
        let placement: Placement = Placement(
            frame: safe.aligning(element.size(for: proposal), at: .center), proposal: proposal,
            safeArea: SafeArea(inner: safe, outer: screen), reach: screen, touchBounds: screen)
        element.emit(placement, to: output)
    }

    @inline(never)
    private static func stackAddress() -> Int {
        var marker: Int = 0
        return withUnsafeMutablePointer(to: &marker) { Int(bitPattern: $0) }
    }
}
