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
        PropertyPlan.prepare(&self, in: context.child(slot))
        update()
    }
}

/// A value that outlives a frame. Changing it asks for the next one.
final class StateBox<Value> {
    private(set) var value: Value
    private let link: HostLink

    init(_ value: Value, host: ViewHost) {
        self.value = value
        link = host.link
    }

    func set(_ newValue: Value) {
        let isSame = (value as? any Equatable)?.equals(newValue) ?? false
        value = newValue
        if !isSame { link.host?.invalidate() }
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
        Binding(read: { wrappedValue }, write: { wrappedValue = $0 })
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

extension State: @unchecked Sendable where Value: Sendable {}
