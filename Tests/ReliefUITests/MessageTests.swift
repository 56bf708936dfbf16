import ReliefTesting
import ReliefUI
import SwiftUI
import Testing

@MainActor
struct MessageTests {
    private func dialog(_ asks: Box<Bool>, log: Box<String>) -> Stage {
        Stage.phone {
            ScrollView {
                Button("Behind") { log.binding.wrappedValue = "behind" }
                    .reliefDialog("Delete scene?", isPresented: asks.binding) {
                        Button("Delete", role: .destructive) { log.binding.wrappedValue = "delete" }
                            .buttonStyle(.keycap)
                        Button("Cancel", role: .cancel) { log.binding.wrappedValue = "cancel" }
                    }
            }
        }
    }

    @Test func aDialogHoldsTouchesTheFocusAndVoiceOver() throws {
        let (asks, log) = (Box(false), Box(""))
        let stage = dialog(asks, log: log)
        let behind = try stage.accessibilityElement("Behind").frame
        asks.value = true
        #expect(try stage.labels == ["Delete scene?", "Delete", "Cancel"])
        stage.tap(at: behind.center)
        for key in [KeyEquivalent.tab, .tab, .tab, .space] { stage.press(key: key) }
        #expect(try log.writes == ["delete"] && !asks.value && stage.labels == ["Behind"])
    }

    @Test(arguments: 0...2)
    func escapeCancelsADialog(tabs: Int) throws {
        let (asks, log) = (Box(true), Box(""))
        let stage = dialog(asks, log: log)
        for _ in 0..<tabs { stage.press(key: .tab) }
        stage.press(key: .escape)
        #expect(try log.writes == ["cancel"] && stage.labels == ["Behind"])
    }

    @Test func aDialogWithNoActionsHasOneAndScrollsALongMessage() throws {
        let asks = Box(true)
        let stage = Stage.phone {
            Text("Page").reliefDialog("Terms", isPresented: asks.binding) {
            } message: {
                Text(String(repeating: "Be kind. ", count: 30))
            }
        }
        stage.settings.dynamicTypeSize = .accessibility5
        stage.run(for: 2)
        #expect(try stage.audit() == [])
        try stage.accessibilityElement("Terms").escape()
        #expect(asks.writes == [false])
        asks.value = true
        try stage.use("OK")
        #expect(!asks.value)
    }

    @Test func voiceOversEscapeCancelsToo() throws {
        let (asks, log) = (Box(true), Box(""))
        try dialog(asks, log: log).accessibilityElement("Delete").escape()
        #expect(log.writes == ["cancel"] && !asks.value)
    }

    @Test(arguments: [true, false])
    func aDialogWorksWhateverItsViewInherits(hasAction: Bool) throws {
        let asks = Box(true)
        let stage = Stage.phone {
            Text("Page").reliefDialog("Failed", isPresented: asks.binding) {
                if hasAction { Button("Retry", systemImage: "bolt") {}.keyboardShortcut(.defaultAction) }
            }
            .labelStyle(.iconOnly).disabled(true)
        }
        let name = hasAction ? "Retry" : "OK"
        #expect(try stage.controls.map(\.label) == [name] && stage.texts.contains { $0.block.string == name })
        if hasAction { stage.press(key: .return) } else { try stage.use(name) }
        #expect(!asks.value)
    }

    @Test(arguments: [DynamicTypeSize.large, .xxxLarge, .accessibility5])
    func aLongActionGoesUnderAToastsMessage(size: DynamicTypeSize) throws {
        let stage = Stage.phone {
            Color.clear.reliefToast("Nachricht gelöscht", isPresented: .constant(true), duration: .infinity) {
                Button("Rückgängig machen") {}
            }
        }
        stage.settings.dynamicTypeSize = size
        #expect(try stage.audit() == [])
    }

    @Test func aToastIsAnnouncedLetsTouchesByAndGoes() throws {
        let shows = Box(true)
        let stage = Stage.phone {
            Counter().reliefBackground().reliefToast("Saved", isPresented: shows.binding)
        }
        stage.tap(at: try stage.accessibilityElement("Count 0").frame.center)
        stage.run(for: 3.5)
        #expect(try stage.labels == ["Count 1", "Saved"] && stage.announcements == ["Saved"])
        stage.run(for: 3)
        #expect(try shows.writes == [false] && stage.labels == ["Count 1"] && !stage.isAnimating)
    }

    @Test func aToastWaitsUnderTheFocusAndItsActionClosesIt() throws {
        let (shows, undone) = (Box(true), Box(false))
        let stage = Stage.phone {
            Color.clear.reliefToast("Deleted", isPresented: shows.binding) {
                Button("Undo") { undone.value = true }
            }
        }
        stage.press(key: .tab)
        stage.run(for: 30)
        #expect(shows.value)
        stage.press(key: .space)
        #expect(undone.value && !shows.value)
    }

    @Test func bannersDifferInTheirSymbolsAndSayTheirKind() throws {
        let kinds: [ReliefBannerKind] = [.information, .success, .warning, .error]
        let stages = kinds.map { kind in
            Stage.styled { ReliefBanner("Hub", message: "Near.", kind: kind).disabled(true) }
        }
        #expect(
            try stages.map { try $0.labels }
                == ["Information", "Success", "Warning", "Error"].map { [$0, "Hub, Near."] })
        // Disabled, they have one color, so only the symbols can differ.
        let pictures = try stages.map { try $0.render() }
        #expect(pictures.allSatisfy { picture in pictures.count { $0 == picture } == 1 })
    }
}
