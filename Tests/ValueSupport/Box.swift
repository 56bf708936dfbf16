import SwiftUI

/// A value outside the view, which remembers every write.
@MainActor @Observable
package final class Box<Value> {
    package private(set) var writes: [Value] = []
    package var value: Value

    package init(_ value: Value) {
        self.value = value
    }

    package var binding: Binding<Value> {
        Binding(
            get: { self.value },
            set: {
                self.value = $0
                self.writes.append($0)
            })
    }
}
