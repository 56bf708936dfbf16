/// Where a view is evaluated: its place in the state tree and all that it inherits.
public struct _Context {
    /// What seldom changes on the way down. A context is copied for every view, so it is kept small.
    private final class Scope {
        let container: Container
        let transaction: Transaction.Settings

        init(container: Container, transaction: Transaction.Settings) {
            (self.container, self.transaction) = (container, transaction)
        }
    }

    // Only the host's own trees hold contexts, and it empties them when it goes.
    unowned(unsafe) let host: ViewHost
    private(set) var node: Node
    var environment: EnvironmentValues
    private var scope: Scope

    init(
        host: ViewHost, node: Node, environment: EnvironmentValues, container: Container,
        transaction: Transaction.Settings
    ) {
        (self.host, self.node, self.environment) = (host, node, environment)
        scope = Scope(container: container, transaction: transaction)
    }

    var container: Container {
        get { scope.container }
        set { scope = Scope(container: newValue, transaction: transaction) }
    }

    var transaction: Transaction.Settings {
        get { scope.transaction }
        set { scope = Scope(container: container, transaction: newValue) }
    }

    /// The context of the child at a position. It starts afresh if it was last used for another type.
    func child(_ index: Int, type: Any.Type = Never.self) -> Context {
        var child = self
        child.node = node.child(index, type: ObjectIdentifier(type), in: &host.roll)
        return child
    }

    /// The context of the child with an identity.
    func child(id: some Hashable) -> Context {
        var child = self
        child.node = node.child(id: id, in: &host.roll)
        return child
    }

    /// Prepares a view, modifier or style, and evaluates the body that it gives.
    func evaluate<Owner, Body: View>(_ owner: Owner, body: @MainActor (Owner) -> Body) -> [Element] {
        guard host.hasStackRoom() else { return [] }
        var owner = owner
        PropertyPlan.prepare(&owner, in: self)
        return callOnMain(body, with: owner)._elements(in: child(0))
    }
}

typealias Context = _Context

/// Calls main-actor code from the runtime.
///
/// A host is only ever driven from the main actor. Its trees are not marked so, because `Layout` and
/// `Shape` code, which is not isolated, calls into them.
func callOnMain<Argument, Result>(_ work: @MainActor (Argument) -> Result, with argument: Argument) -> Result
{
    withoutActuallyEscaping(work) { unsafeBitCast($0, to: ((Argument) -> Result).self)(argument) }
}
