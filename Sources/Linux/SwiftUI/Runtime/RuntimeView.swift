/// A view given as the function that makes its elements. The built-in modifiers are made of these.
struct RuntimeView {
    let make: (Context) -> [Element]

    init(_ make: @escaping (Context) -> [Element]) {
        self.make = make
    }
}

extension RuntimeView: _PrimitiveView {
    nonisolated func _elements(in context: Context) -> [Element] {
        context.host.hasStackRoom() ? make(context) : []
    }
}

nonisolated extension View {
    /// Replaces each of the view's elements. Each gets a context of its own to keep state in.
    func mapElements(_ transform: @escaping (Element, Context) -> Element) -> RuntimeView {
        RuntimeView { context in
            var elements = _elements(in: context.child(0))
            for index in elements.indices {
                elements[index] = transform(elements[index], index == 0 ? context : context.child(index + 1))
            }
            return elements
        }
    }

    /// Changes how each of the view's elements is emitted, and leaves its layout alone.
    func decorate(_ emit: @escaping Decorator.Emit) -> RuntimeView {
        mapElements { Decorator($0, context: $1, emit: emit) }
    }

    /// Changes the context in which the view is evaluated.
    func withContext(_ change: @escaping (inout Context) -> Void) -> RuntimeView {
        RuntimeView { context in
            var context = context
            change(&context)
            return _elements(in: context)
        }
    }

    /// The view as one element: several are stacked, as `layout` says.
    func element(in context: Context, layout: some Layout = ZStackLayout()) -> Element {
        var context = context
        context.environment.stackAxis = layout._stackAxis
        let elements = _elements(in: context)
        return elements.count == 1 ? elements[0] : layout._element(children: elements, context: context)
    }
}
