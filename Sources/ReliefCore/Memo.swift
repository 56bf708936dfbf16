import Foundation

/// Remembers recent results, so that colors asked for in a `body` are solved once and not for every frame.
package final class Memo<Key: Hashable, Value>: @unchecked Sendable {
    private let capacity: Int
    private let lock: NSLock = .init()
    private var values: [Key: Value] = [:]

    package init(capacity: Int) {
        self.capacity = capacity
    }

    package func value(for key: Key, make: () -> Value) -> Value {
        if let known = lock.withLock({ values[key] }) { return known }
        let value = make()
        lock.withLock {
            if values.count >= capacity { values.removeAll() }
            values[key] = value
        }
        return value
    }
}
