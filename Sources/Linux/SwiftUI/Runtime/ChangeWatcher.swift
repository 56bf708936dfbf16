import Synchronization

/// Notices when an `@Observable` value that a pass read is changed, on any thread.
final class ChangeWatcher: Observable, Sendable {
    private let registrar: ObservationRegistrar = ObservationRegistrar()
    private let change: Mutex<Transaction.Settings?> = Mutex(nil)

    // Read by every pass, so that `stop` has something to change.
    private var token: Int { 0 }

    /// Runs a pass and watches what it reads, in place of what the last one read.
    func watch(_ pass: () -> Void) {
        stop()
        withObservationTracking {
            registrar.access(self, keyPath: \.token)
            pass()
        } onChange: { [weak self] in
            self?.change.withLock { $0 = .current }
        }
    }

    /// Ends the watch. Observation ends one only by firing it, and unfired ones would pile up frame by frame.
    func stop() {
        registrar.withMutation(of: self, keyPath: \.token) {}
        _ = takeChange()
    }

    /// The transaction of the change since the last call, if there was one.
    func takeChange() -> Transaction.Settings? {
        change.withLock { $0.take() }
    }
}
