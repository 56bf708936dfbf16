import Synchronization

/// Notices when an `@Observable` value that a pass read is changed, on any thread.
final class ChangeWatcher: Observable, Sendable {
    private let registrar: ObservationRegistrar = .init()
    private let change: Mutex<Transaction.Settings?> = .init(nil)
    private let handler: Mutex<@Sendable () -> Void> = .init({})
    private let isStopping: Atomic<Bool> = .init(false)

    // Read by every pass, so that `stop` has something to change.
    private var token: Int { 0 }

    /// Runs a pass and watches what it reads, in place of what the last one read.
    func watch(_ pass: () -> Void) {
        stop()
        withObservationTracking {
            registrar.access(self, keyPath: \.token)
            pass()
        } onChange: { [weak self] in
            guard let self, !isStopping.load(ordering: .relaxed) else { return }
            change.withLock { $0 = .current }
            notify()
        }
    }

    /// Ends the watch. Observation ends one only by firing it, and unfired ones would pile up frame by frame.
    func stop() {
        isStopping.store(true, ordering: .relaxed)
        registrar.withMutation(of: self, keyPath: \.token) {}
        isStopping.store(false, ordering: .relaxed)
    }

    func setHandler(_ newHandler: @escaping @Sendable () -> Void) { handler.withLock { $0 = newHandler } }

    /// Tells whoever drives the host that a frame is needed.
    func notify() { handler.withLock { $0 }() }

    /// The transaction of the change since the last call, if there was one.
    func takeChange() -> Transaction.Settings? {
        change.withLock { $0.take() }
    }
}
