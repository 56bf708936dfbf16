import ReliefTesting
import SwiftUI
import Testing

private struct SchemeName: View {
    @Environment(\.colorScheme) private var scheme

    var body: some View { Text(scheme == .dark ? "dark" : "light") }
}

@MainActor
struct PresentationTests {
    @Test func aSheetConfinesInputAndClosesInEveryWay() throws {
        let (isShown, isLocked, log) = (Knob(true), Knob(true), Log())
        let stage = show(320, 480) {
            Text("Behind").sheet(isPresented: isShown.binding, onDismiss: { log("gone") }) {
                Closer().presentationDetents([.height(200), .large]).interactiveDismissDisabled(
                    isLocked.value)
            }
        }
        stage.press(key: .escape)
        stage.tap(at: point(5, 5))
        #expect(try stage.labels == ["Close"])
        #expect(try stage.accessibilityElement("Close").frame.midY == 380)
        stage.drag(from: point(20, 300), to: point(20, 100))
        #expect(try stage.accessibilityElement("Close").frame.midY == 245)
        isLocked.value = false
        let ways: [() throws -> Void] = [
            { try stage.touch("Close") }, { stage.press(key: .escape) }, { stage.tap(at: point(5, 5)) },
            { stage.drag(from: point(20, 300), to: point(20, 400)) },
        ]
        for close in ways {
            isShown.value = true
            try close()
            #expect(try stage.labels == ["Behind"] && log.take() == ["gone"])
        }
    }

    @Test func aPreferredSchemeStopsAtItsPresentation() throws {
        let (isShown, scheme) = (Knob(true), Knob(ColorScheme?.none))
        let stage = show {
            SchemeName().fullScreenCover(isPresented: isShown.binding) {
                SchemeName()
                Box(1, 1).preferredColorScheme(.dark)
            }
            Box(1, 1).preferredColorScheme(scheme.value)
        }
        #expect(try stage.labels == ["dark"])
        isShown.value = false
        #expect(try stage.labels == ["light"])
        scheme.value = .dark
        #expect(try stage.labels == ["dark"])
    }

    @Test func anAlertsButtonsDismissItAndTheAuditSkipsWhatIsBehind() throws {
        let (isShown, log) = (Knob(false), Log())
        let stage = show(320, 480) {
            Text("Faint").foregroundStyle(.yellow).frame(maxHeight: .infinity, alignment: .top)
                .alert("Sure?", isPresented: isShown.binding) {
                    Button("Delete", role: .destructive) { log("delete") }
                    Button("Keep", role: .cancel) { log("keep") }
                } message: {
                    Text("It is final.")
                }
                .buttonStyle(.plain).foregroundStyle(.yellow)
        }
        #expect(try stage.audit().count == 1)
        isShown.value = true
        #expect(try stage.labels == ["Sure?", "It is final.", "Keep", "Delete"])
        #expect(try stage.audit() == [])
        try stage.touch("Delete")
        #expect(!isShown.value)
        isShown.value = true
        stage.press(key: .escape)
        #expect(!isShown.value && log.take() == ["delete", "keep"])
    }

    @Test func dialogsAlwaysHaveAWayOut() throws {
        let (first, second) = (Knob(true), Knob(false))
        let stage = show(320, 480) {
            Text("Behind").alert(isPresented: first.binding) { Alert(title: Text("Done")) }
                .confirmationDialog("Hidden", isPresented: second.binding) { Button("Share") {} }
        }
        #expect(try stage.labels == ["Done", "OK"])
        try stage.touch("OK")
        second.value = true
        #expect(try stage.labels == ["Share", "Cancel"])
    }

    @Test func pickersChooseByTouchAndKeys() throws {
        let size = Knob("S")
        let picker = {
            Picker("Size", selection: size.binding) { ForEach(["S", "M"], id: \.self) { Text($0) } }
        }
        let menu = show(320, 480) { picker() }
        try menu.touch("Size")
        #expect(try menu.labels == ["S", "M"] && menu.audit() == [])
        for key in [KeyEquivalent.tab, .tab, .space] { menu.press(key: key) }
        #expect(try menu.accessibilityElement("Size").value == "M")

        let segments = show(320, 480) { VStack { picker().pickerStyle(.segmented) }.mark("all") }
        try segments.touch("S")
        #expect(try size.value == "S" && segments.frame(of: "all").height == 32)
        #expect(try segments.audit() == [])
    }

    @Test func menusCloseWhenAnActionIsChosen() throws {
        let log = Log()
        let stage = show(320, 480) {
            Menu("Edit") { Menu("More") { Button("Copy") { log("copy") } } }
            Text("Photo").contextMenu { Button("Save") { log("save") } }.mark("photo")
        }
        for name in ["Edit", "More", "Copy"] { try stage.touch(name) }
        #expect(try stage.labels == ["Edit", "Photo"])
        let photo = try stage.frame(of: "photo")
        stage.press(at: point(photo.midX, photo.midY))
        stage.advance(by: 0.6)
        stage.release()
        try stage.touch("Save")
        #expect(try stage.labels == ["Edit", "Photo"] && log.take() == ["copy", "save"])
    }

    private struct Item: Identifiable {
        let id: String
    }

    @Test("Each item gets a presentation of its own", arguments: [false, true])
    func items(isFull: Bool) throws {
        let (item, log) = (Knob(Item?.some(Item(id: "a"))), Log())
        let content = { (item: Item) in
            VStack {
                Tally(name: item.id)
                Closer()
            }
        }
        let stage = show(320, 480) {
            if isFull {
                Text("Behind").fullScreenCover(
                    item: item.binding, onDismiss: { log("gone") }, content: content)
            } else {
                Text("Behind").sheet(item: item.binding, onDismiss: { log("gone") }, content: content)
            }
        }
        try stage.tap("a")
        #expect(try stage.labels == ["a 1", "Close"])
        item.value = Item(id: "b")
        #expect(try stage.labels == ["b 0", "Close"] && log.take() == ["gone"])
        try stage.touch("Close")
        #expect(try stage.labels == ["Behind"] && item.value == nil && log.take() == ["gone"])
    }

    @Test func theOlderAlertAndActionSheetActAndClose() throws {
        let (item, asks, log) = (Knob(Item?.some(Item(id: "a"))), Knob(false), Log())
        let stage = show(320, 480) {
            Text("Behind")
                .alert(item: item.binding) { item in
                    Alert(
                        title: Text("Delete \(item.id)?"),
                        primaryButton: .destructive(Text("Yes")) { log("yes") },
                        secondaryButton: .cancel())
                }
                .actionSheet(isPresented: asks.binding) {
                    ActionSheet(
                        title: Text("Share"), message: Text("How?"),
                        buttons: [.cancel { log("no") }, .default(Text("Mail")) { log("mail") }])
                }
        }
        #expect(try Set(stage.labels) == ["Delete a?", "Yes", "Cancel"])
        try stage.touch("Yes")
        #expect(try stage.labels == ["Behind"] && item.value == nil && log.take() == ["yes"])
        asks.value = true
        #expect(try stage.labels == ["Share", "How?", "Mail", "Cancel"])
        stage.tap(at: point(5, 5))
        #expect(try stage.labels == ["Behind"] && !asks.value && log.take() == ["no"])
    }
}
