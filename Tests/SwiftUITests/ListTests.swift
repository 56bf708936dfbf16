import ReliefTesting
import SwiftUI
import Testing

@MainActor
struct ListTests {
    private let log = Log()

    /// A row 50 points high.
    private func row(_ name: String) -> some View {
        log(name)
        return Text(name).frame(maxWidth: .infinity).frame(height: 50).mark(name).listRowInsets(EdgeInsets())
    }

    private func editable(_ items: Knob<[String]>) -> Stage {
        show(300, 400) {
            EditButton().mark("edit")
            List {
                ForEach(items.value, id: \.self) { row($0).deleteDisabled($0 == "kept") }
                    .onDelete { items.value.remove(atOffsets: $0) }
                    .onMove { items.value.move(fromOffsets: $0, toOffset: $1) }
            }
        }
    }

    private func swipe(_ name: String, by distance: CGFloat, on stage: Stage) throws {
        let y = try stage.frame(of: name).midY
        stage.drag(from: point(270, y), to: point(270 - distance, y))
    }

    @Test("A long list evaluates about a screenful", arguments: 0..<3)
    func isLazy(shape: Int) throws {
        let stage = show(300, 500) {
            List {
                switch shape {
                case 0: ForEach(0..<20_000) { row("\($0)") }
                case 1: Section("All") { ForEach(0..<20_000) { row("\($0)") } }.listRowBackground(Color.red)
                default:
                    ForEach(0..<200) { part in
                        Section("Part") { ForEach(0..<100) { row("\(part * 100 + $0)") } }
                    }
                }
            }
        }
        #expect(try abs(stage.frame(of: "1").minY - stage.frame(of: "0").minY - 50) < 1e-6)
        #expect(log.take().count <= 14)
        stage.scroll(by: CGSize(width: 0, height: 1e7), at: point(150, 250))
        let last = try stage.frame(of: "19999")
        #expect(abs(last.minY - 415) < 1e-6, "\(last)")
        #expect(try stage.render()[30, 430].hex == (shape == 1 ? "#FF3B30" : "#FFFFFF"))
        #expect(log.take().count <= 28)
    }

    @Test func aRowIsSelectedByItsTagAndShowsItsBadge() throws {
        let selection = Knob(Int?.none)
        let stage = show(300, 300) {
            List(selection: Binding(get: { selection.value }, set: { selection.value = $0 })) {
                row("a").tag(7)
                row("b").tag(9).badge(3)
            }
        }
        try stage.tap("b")
        #expect(selection.value == 9)
        #expect(try stage.labels.contains { $0.contains("3") })
    }

    @Test func hidingTheBackgroundLeavesTheRows() throws {
        let visibility = Knob(Visibility.automatic)
        let stage = show(300, 300) {
            VStack {
                Form {
                    row("a")
                    row("b").listRowBackground(Color.clear)
                }
            }
            .scrollContentBackground(visibility.value).background(.red)
        }
        func colors() throws -> [String] { try [10, 60, 110].map { try stage.render()[50, $0].hex } }
        #expect(try colors() == ["#F2F2F7", "#FFFFFF", "#F2F2F7"])
        visibility.value = .hidden
        #expect(try colors() == ["#FF3B30", "#FFFFFF", "#FF3B30"])
    }

    @Test func rowsAreClippedAndSeparated() throws {
        let stage = show(300, 300) {
            List {
                row("a")
                row("b")
                row("c").listRowSeparator(.hidden, edges: .top)
                row("d").background(Color.red.padding(-20))
            }
        }
        let picture = try stage.render()
        #expect(picture[60, 85].hex != "#FFFFFF" && picture[60, 135].hex == "#FFFFFF")
        #expect(picture[60, 180].hex == "#FFFFFF" && picture[60, 190] == .systemRed)
        #expect(picture[10, 200].hex == "#F2F2F7" && picture[17, 233].hex == "#F2F2F7")
    }

    @Test func rowsHaveALeastHeight() throws {
        let stage = show { List(0..<2) { row("\($0)") }.environment(\.defaultMinListRowHeight, 70) }
        #expect(try stage.frame(of: "1").minY - stage.frame(of: "0").minY == 70)
    }

    @Test func onlyADefaultButtonTakesItsRow() throws {
        let stage = show(300, 300) {
            List {
                Button("Default") { log("default") }.mark("default")
                Button("Off") { log("off") }.disabled(true).mark("off")
                Section { Button("Plain") { log("plain") }.mark("plain") }.buttonStyle(.plain)
            }
        }
        for name in ["default", "off", "plain"] { try stage.tap(at: point(260, stage.frame(of: name).midY)) }
        #expect(log.take() == ["default"])
        for name in ["default", "off", "plain"] { try stage.tap(name) }
        #expect(log.take() == ["default", "plain"])
    }

    @Test func aSwipeDeletes() throws {
        let items = Knob(["a", "b", "c", "kept"])
        let stage = editable(items)
        try swipe("a", by: 220, on: stage)
        try swipe("kept", by: 220, on: stage)
        try swipe("c", by: 70, on: stage)
        #expect(items.value == ["b", "c", "kept"])
        try stage.tap(at: point(250, stage.frame(of: "c").midY))
        #expect(items.value == ["b", "kept"])
        #expect(try stage.labels == ["Edit", "b", "kept"])
    }

    @Test func editModeDeletesAndMoves() throws {
        let items = Knob(["a", "b", "c", "d"])
        let stage = editable(items)
        try stage.tap("edit")
        let y = try stage.frame(of: "a").midY
        stage.drag(from: point(262, y), to: point(262, y + 100))
        #expect(items.value == ["b", "c", "a", "d"])
        stage.tap(at: point(38, y))
        try stage.accessibilityElement("Delete").activate()
        try stage.tap("edit")
        #expect(try stage.labels == ["Edit", "c", "a", "d"])
    }

    @Test func editActionsChangeTheCollection() throws {
        let items = Knob(["a", "b", "c"])
        let stage = show(300, 400) {
            EditButton().mark("edit")
            List(items.binding, id: \.self, editActions: .all) { row($0.wrappedValue) }
        }
        try swipe("b", by: 220, on: stage)
        try stage.tap("edit")
        try stage.accessibilityElement("Reorder").adjust(.increment)
        #expect(items.value == ["c", "a"])
    }

    @Test func aRowChangesItsElement() throws {
        let items = Knob([(name: "a", count: 0), (name: "b", count: 0)])
        let stage = show {
            List(items.binding, id: \.name) { $item in Button(item.name) { item.count += 1 }.mark(item.name) }
        }
        try stage.tap("b")
        #expect(items.value.map(\.count) == [0, 1])
    }

    @Test func tapsSelect() throws {
        let (one, many) = (Knob<String?>(nil), Knob<Set<String>>([]))
        let single = show { List(["a", "b"], id: \.self, selection: one.binding) { row($0) } }
        try single.tap("b")
        #expect(one.value == "b")
        #expect(try single.accessibilityElements().map { $0.traits.contains(.isSelected) } == [false, true])

        let several = show {
            List(["a", "b", "c"], id: \.self, selection: many.binding) { row($0) }
                .environment(\.editMode, .constant(.active))
        }
        for name in ["a", "b", "c", "b"] { try several.tap(name) }
        #expect(many.value == ["a", "c"])
    }

    @Test("A drag scrolls rows that can be swiped, unless scrolling is off", arguments: [false, true])
    func scrolling(isDisabled: Bool) throws {
        let stage = show {
            List { ForEach(0..<20) { row("\($0)") }.onDelete { _ in } }.scrollDisabled(false).scrollDisabled(
                isDisabled)
        }
        stage.drag(from: point(100, 150), to: point(100, 50))
        #expect(try stage.frame(of: "2").minY == (isDisabled ? 135 : 35))
    }
}
