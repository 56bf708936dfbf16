/// A key for a value that views inherit.
public protocol EnvironmentKey {
    /// The type of the value.
    associatedtype Value

    /// The value where nothing has set one.
    static var defaultValue: Value { get }
}

/// The values that a view inherits.
public struct EnvironmentValues {
    // A list that shares its tail with the parent's, so that setting a value copies nothing.
    private class Entry {
        let key: ObjectIdentifier
        let next: Entry?

        init(key: ObjectIdentifier, next: Entry?) {
            self.key = key
            self.next = next
        }
    }

    private final class TypedEntry<Value>: Entry {
        let value: Value

        init(_ value: Value, key: ObjectIdentifier, next: Entry?) {
            self.value = value
            super.init(key: key, next: next)
        }
    }

    private var head: Entry?

    /// Creates the default values.
    public init() {}

    /// The value for a key.
    public subscript<K: EnvironmentKey>(key: K.Type) -> K.Value {
        get {
            var cursor: Entry? = head
            while let entry: Entry = cursor {
                if entry.key == ObjectIdentifier(key) {
                    return unsafeDowncast(entry, to: TypedEntry<K.Value>.self).value
                }
                cursor = entry.next
            }
            return K.defaultValue
        }
        set { head = TypedEntry(newValue, key: ObjectIdentifier(key), next: head) }
    }
}

/// Reads a value from the view's environment.
@propertyWrapper
public struct Environment<Value>: DynamicProperty {
    private let read: (EnvironmentValues) -> Value
    private var environment: EnvironmentValues = EnvironmentValues()

    /// Reads the value at a key path.
    public init(_ keyPath: KeyPath<EnvironmentValues, Value>) {
        read = { $0[keyPath: keyPath] }
    }

    /// Reads an observable object, if one was set.
    public init<T: AnyObject & Observable>(_ objectType: T.Type) where Value == T? {
        read = { $0[ObjectKey<T>.self] }
    }

    /// Reads an observable object. As on Apple's platforms, it is a programming error if none was set.
    public init(_ objectType: Value.Type) where Value: AnyObject & Observable {
        read = { environment in
            guard let object: Value = environment[ObjectKey<Value>.self] else {
                preconditionFailure("No \(Value.self) is in the environment. Set one with environment(_:).")
            }
            return object
        }
    }

    /// The value. Outside a running view it is the default.
    public var wrappedValue: Value { read(environment) }

    public mutating func _install(in context: _Context, slot: Int) {
        environment = context.environment
    }
}

extension Environment: @unchecked Sendable where Value: Sendable {}

private enum ObjectKey<Object>: EnvironmentKey {
    static var defaultValue: Object? { nil }
}

nonisolated extension View {
    /// Hands an observable object to the view and all inside it.
    public func environment<T: AnyObject & Observable>(_ object: T?) -> some View {
        withContext { $0.environment[ObjectKey<T>.self] = object }
    }

    /// Sets a value for the view and all inside it.
    public func environment<V>(_ keyPath: WritableKeyPath<EnvironmentValues, V>, _ value: V) -> some View {
        withContext { $0.environment[keyPath: keyPath] = value }
    }

    /// Changes a value for the view and all inside it.
    public func transformEnvironment<V>(
        _ keyPath: WritableKeyPath<EnvironmentValues, V>, transform: @escaping (inout V) -> Void
    ) -> some View {
        withContext { transform(&$0.environment[keyPath: keyPath]) }
    }
}
