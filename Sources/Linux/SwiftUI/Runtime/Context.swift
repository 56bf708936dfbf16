/// Where a view is evaluated: its place in the state tree and all that it inherits.
public struct _Context {
    unowned let host: ViewHost
    var node: Node
    var environment: EnvironmentValues
    var container: Container
    var transaction: Transaction.Settings

    /// The context of the child at a position.
    func child(_ index: Int) -> Context {
        var child: Context = self
        child.node = node.child(index, frame: host.frameNumber)
        return child
    }

    /// The context of the child with an identity.
    func child(id: some Hashable) -> Context {
        var child: Context = self
        child.node = node.child(id: id, frame: host.frameNumber)
        return child
    }

    /// Prepares a view, modifier or style, and evaluates the body that it gives.
    func evaluate<Owner, Body: View>(_ owner: Owner, body: @MainActor (Owner) -> Body) -> [Element] {
        guard host.hasStackRoom() else { return [] }
        var owner: Owner = owner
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
