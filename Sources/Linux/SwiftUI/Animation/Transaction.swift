/// The circumstances of a change of state.
public struct Transaction {
    /// The animation for the change.
    public var animation: Animation?
    /// Whether `animation(_:value:)` is kept from adding one.
    public var disablesAnimations: Bool = false

    /// Creates a transaction with no animation.
    public init() {}

    /// Creates a transaction with an animation.
    public init(animation: Animation?) {
        self.animation = animation
    }

    var settings: Settings { Settings(animation: animation, disablesAnimations: disablesAnimations) }

    /// A transaction's contents as a value that can be compared and sent, which Apple's transaction cannot.
    struct Settings: Equatable, Sendable {
        @TaskLocal static var current: Settings = .init()

        var animation: Animation?
        var disablesAnimations: Bool = false
    }
}

/// Animates the changes that a closure makes.
public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result) rethrows
    -> Result
{
    try withTransaction(Transaction(animation: animation), body)
}

/// Makes a closure's changes under a transaction.
public func withTransaction<Result>(_ transaction: Transaction, _ body: () throws -> Result) rethrows
    -> Result
{
    try Transaction.Settings.$current.withValue(transaction.settings, operation: body)
}

nonisolated extension View {
    /// Animates what changes in the view when a value does.
    public func animation<V: Equatable>(_ animation: Animation?, value: V) -> some View {
        RuntimeView { context in
            var inner = context.child(0)
            if let old = Previous.exchange(value, in: context), old.differs(from: value),
                !inner.transaction.disablesAnimations
            {
                inner.transaction.animation = animation
            }
            return _elements(in: inner)
        }
    }

    /// Animates every change in the view. This is the older spelling; prefer `animation(_:value:)`.
    @available(*, deprecated, message: "Use withAnimation or animation(_:value:) instead.")
    public func animation(_ animation: Animation?) -> some View {
        withContext { context in
            // A pass caused only by the clock continues running animations, and must not start new ones.
            if context.host.isStatePass, !context.transaction.disablesAnimations {
                context.transaction.animation = animation
            }
        }
    }

    /// Changes the transaction that the view sees.
    public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some View {
        withContext { context in
            guard context.host.isStatePass else { return }
            var transaction = Transaction(animation: context.transaction.animation)
            transaction.disablesAnimations = context.transaction.disablesAnimations
            transform(&transaction)
            context.transaction = transaction.settings
        }
    }
}
