import ReliefTesting
import SwiftUI
import Testing

@MainActor
struct AccessibilityTests {
    @Test func controlsAreOneElementEach() throws {
        let (isOn, level) = (Knob(false), Knob(2.0))
        let stage = show(300, 400) {
            Button("Save", systemImage: "star") {}.labelStyle(.iconOnly)
            Toggle("Lamp", isOn: isOn.binding).labelsHidden()
            Circle().accessibilityRepresentation {
                Slider(value: level.binding, in: 0...4, step: 1) { Text("Level") }
            }
            ProgressView("Copying", value: 0.25)
        }
        let elements = try stage.accessibilityElements()
        #expect(elements.map(\.label) == ["Save", "Lamp", "Level", "Copying"])
        #expect(elements[0].traits == .isButton)
        #expect(elements[1].traits.contains(.isToggle))

        elements[1].activate()
        elements[2].adjust(.increment)
        #expect(try stage.accessibilityElements().map(\.value) == [nil, "1", "75%", "25%"])
    }

    @Test func childrenCombineStayOrGo() throws {
        let pair = HStack {
            Text("a")
            Text("b")
        }
        let stage = show {
            pair.accessibilityElement(children: .combine)
            pair.accessibilityElement(children: .contain)
            pair.accessibilityElement().accessibilityLabel("own")
            pair.accessibilityHidden(true)
            pair.hidden()
            Color.red.mask(pair)
        }
        #expect(try stage.labels == ["a, b", "a", "b", "own"])
    }

    @Test func traitsHintsAndActionsCanBeSet() throws {
        let log = Log()
        let stage = show {
            Text("a").accessibilityAddTraits(.isHeader).accessibilityRemoveTraits(.isStaticText)
                .accessibilityHint("Hint").accessibilityAction { log("done") }
        }
        let element = try stage.accessibilityElement("a")
        element.activate()
        #expect(element.traits == .isHeader)
        #expect(element.hint == "Hint")
        #expect(log.take() == ["done"])
    }

    private struct Named: PrimitiveButtonStyle {
        let name: String

        func makeBody(configuration: Configuration) -> some View {
            Text(name)
            Button(configuration)
        }
    }

    @Test func aStyleHandsOnToTheOneOutsideIt() throws {
        let stage = show {
            Button("b") {}.buttonStyle(Named(name: "inner")).buttonStyle(Named(name: "outer"))
        }
        #expect(try stage.labels == ["inner", "outer", "b"])
    }

    @Test func anUnknownNameListsTheKnownOnes() {
        let stage = show { Text("a").mark("known") }
        #expect(throws: StageError.unknownIdentifier("other", known: ["known"])) {
            try stage.frame(of: "other")
        }
    }
}
