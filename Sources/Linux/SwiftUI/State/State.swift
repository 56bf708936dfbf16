/// A property that the runtime connects before it evaluates a body.
public protocol DynamicProperty {
    /// Called once the property's own dynamic properties are connected.
    mutating func update()

    /// Connects the property to a slot of the context's node.
    mutating func _install(in context: _Context, slot: Int)
}

extension DynamicProperty {
    /// Does nothing.
    public mutating func update() {}

    public mutating func _install(in context: _Context, slot: Int) {
        PropertyPlan.prepare(nested: &self, in: context.child(slot))
        context.host.watcher.observing(Self.self) { update() }
    }
}

/// A value that outlives a frame. Changing it makes the bodies that read it dirty.
final class StateBox<Value>: KeptState {
    /// Whether it may have changed since it was made.
    private(set) var isWorthKeeping: Bool
    private var stored: Value
    private let signal: Signal = .init()
    private let link: HostLink

    init(_ value: Value, host: ViewHost) {
        stored = value
        // An object changes without being set.
        isWorthKeeping = Value.self is AnyClass
        link = host.link
    }

    var value: Value {
        signal.read()
        return stored
    }

    func set(_ newValue: Value) {
        let isSame = (stored as? any Equatable)?.equals(newValue) ?? false
        stored = newValue
        guard !isSame else { return }
        isWorthKeeping = true
        signal.send()
        link.host?.invalidate()
    }
}

extension Equatable {
    fileprivate func equals(_ other: Any) -> Bool { self == other as? Self }
}

extension Context {
    /// The state kept in a slot.
    func state<Value>(_ slot: Int, initial: @autoclosure () -> Value) -> StateBox<Value> {
        node.slot(slot) { StateBox(initial(), host: host) }
    }
}

/// A value that a view owns.
@propertyWrapper
public struct State<Value>: DynamicProperty {
    private let initial: Value
    private var box: StateBox<Value>?

    /// Creates the state with its first value.
    public init(wrappedValue value: Value) {
        initial = value
    }

    /// Creates the state with its first value.
    public init(initialValue value: Value) {
        initial = value
    }

    /// The value. Outside a running view it is the first value, and writes are dropped.
    public var wrappedValue: Value {
        get { if let box { box.value } else { initial } }
        nonmutating set { box?.set(newValue) }
    }

    /// A binding to the value.
    public var projectedValue: Binding<Value> {
        Binding(
            origin: box.map { BindingOrigin(root: $0) }, read: { wrappedValue }, write: { wrappedValue = $0 })
    }

    public mutating func _install(in context: _Context, slot: Int) {
        box = context.state(slot, initial: initial)
    }
}

extension State where Value: ExpressibleByNilLiteral {
    /// Creates state that starts as `nil`.
    public init() {
        self.init(wrappedValue: nil)
    }
}

extension State: SelfComparing {
    func isSame(as other: Self) -> Bool { box === other.box }
}

extension State: @unchecked Sendable where Value: Sendable {}
