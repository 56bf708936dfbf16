import ReliefTesting
import SwiftUI
import Testing

@MainActor
struct RowContentTests {
    @Test("A link takes taps anywhere in its row, unless it is disabled", arguments: [false, true])
    func link(isDisabled: Bool) throws {
        let stage = show(300, 400) {
            NavigationStack {
                List {
                    HStack {
                        Box(80, 120).mark("box")
                        NavigationLink("Open") { Text("Page") }.disabled(isDisabled)
                    }
                }
            }
        }
        stage.tap(at: try stage.frame(of: "box").origin)
        stage.advance(by: 1)
        #expect(try stage.labels.contains("Page") == !isDisabled)
    }

    @Test("A picker takes taps anywhere in its row, unless its label is hidden", arguments: [false, true])
    func picker(hidesLabel: Bool) throws {
        let stage = show(300, 400) {
            let picker = Picker("Size", selection: .constant(0)) {
                Text("Small").tag(0)
                Text("Large").tag(1)
            }
            List {
                HStack {
                    Box(80, 120).mark("box")
                    if hidesLabel { picker.labelsHidden() } else { picker }
                }
            }
        }
        stage.tap(at: try stage.frame(of: "box").origin)
        #expect(try stage.labels.contains("Large") == !hidesLabel)
    }

    @Test("A disclosure group opens from anywhere in its row, into rows of their own")
    func disclosure() throws {
        let stage = show(300, 400) {
            List {
                ForEach(["Fruit", "Nuts"], id: \.self) { name in
                    DisclosureGroup(name) {
                        Box(40, 30).mark(name + "1")
                        Box(40, 30).mark(name + "2")
                    }
                }
            }
        }
        let header = try point(20, stage.accessibilityElement("Fruit").frame.midY)
        stage.tap(at: header)
        let first = try stage.frame(of: "Fruit1")
        stage.tap(at: first.origin)
        #expect(first.minX == 52)
        #expect(try abs(stage.frame(of: "Fruit2").minY - first.minY - 61.5) < 1e-6)
        #expect(try stage.accessibilityElement("Nuts").frame.minY > first.maxY + 61.5)
        stage.tap(at: header)
        #expect(throws: StageError.self) { try stage.frame(of: "Fruit1") }
    }
}
