import ReliefTesting
import SwiftUI
import Testing

/// A button that counts its taps, and so shows whether its state was kept.
struct Tally: View {
    let name: String
    @State private var count: Int = 0

    var body: some View { Button("\(name) \(count)") { count += 1 }.mark(name) }
}

struct Closer: View {
    @Environment(\.dismiss) private var dismiss

    var body: some View { Button("Close") { dismiss() } }
}

extension Stage {
    /// Touches the middle of what VoiceOver knows by a name.
    func touch(_ name: String) throws {
        let frame = try accessibilityElement(name).frame
        tap(at: point(frame.midX, frame.midY))
    }
}

@MainActor
struct NavigationTests {
    @Test func barsHaveApplesSizes() throws {
        let titled = show(320, 480) {
            NavigationStack {
                Color.red.mark("list").navigationTitle("Settings")
                    .toolbar {
                        NavigationLink("Go") {
                            Color.red.mark("next").navigationBarTitle("Next", displayMode: .inline)
                        }
                    }
            }.mark("stack")
        }
        #expect(try titled.frame(of: "list") == rect(0, 116.5, 320, 363.5))
        #expect(try titled.frame(of: "stack") == rect(0, 0, 320, 480))
        try titled.touch("Go")
        #expect(try titled.frame(of: "next") == rect(0, 64, 320, 416))

        let untitled = show(320, 300) {
            VStack(spacing: 8) {
                NavigationStack { Box(41.5, 24.5).mark("root") }.mark("stack")
                Box(32.5, 24.5)
            }
        }
        #expect(try untitled.frame(of: "root") == rect(139.25, 121.5, 41.5, 24.5))
        #expect(try untitled.frame(of: "stack") == rect(0, 0, 320, 267.5))

        let tabs = show(375, 667) {
            TabView(selection: .constant(1)) {
                Color.clear.tabItem { Label("Home", systemImage: "house") }.tag(0)
                Box(116, 24.5).mark("page").tabItem { Label("Search", systemImage: "magnifyingglass") }.tag(1)
            }.mark("tabs")
        }
        #expect(try tabs.frame(of: "page") == rect(129.5, 279.75, 116, 24.5))
        #expect(try tabs.frame(of: "tabs") == rect(0, 0, 375, 667))
    }

    @Test func hiddenPagesKeepStateAndPoppedOnesLoseIt() throws {
        let (path, log) = (Knob([Int]()), Log())
        let stage = show(320, 480) {
            NavigationStack(path: path.binding) {
                VStack {
                    Tally(name: "root")
                    NavigationLink("One", value: 1)
                    NavigationLink("Word", value: "no page")
                }
                .navigationTitle("Home").onAppear { log("in") }.onDisappear { log("out") }
                .navigationDestination(for: Int.self) { Tally(name: "page\($0)") }
            }
        }
        try stage.tap("root")
        try stage.touch("Word")
        try stage.touch("One")
        try stage.tap("page1")
        #expect(path.value == [1])
        path.value = [1, 2]
        #expect(try stage.labels == ["Back", "page2 0"])
        try stage.accessibilityElement("Back").activate()
        #expect(try stage.labels == ["Back", "page1 1"])
        try stage.touch("Back")
        #expect(try stage.labels == ["Home", "root 1", "One", "Word"])
        #expect(log.take() == ["in", "out", "in"])
        try stage.touch("One")
        #expect(try stage.labels == ["Back", "page1 0"])
    }

    @Test func aPathOpensDeepEvenThroughAGeometryReader() throws {
        let path = Knob(NavigationPath([1]))
        path.value.append("two")
        let stage = show {
            NavigationStack(path: path.binding) {
                GeometryReader { _ in
                    Text("Root").navigationDestination(for: Int.self) { _ in
                        Text("One").navigationDestination(for: String.self) { Text($0) }
                    }
                }
            }
        }
        #expect(try stage.labels == ["Back", "two"])
    }

    @Test func flagsAndItemsPushAndPop() throws {
        let (isActive, item) = (Knob(false), Knob(String?.none))
        let stage = show(320, 480) {
            NavigationView {
                NavigationLink("Open", isActive: isActive.binding) {
                    Text("First").navigationDestination(item: item.binding) { _ in
                        Closer().navigationBarBackButtonHidden()
                    }
                }
            }.navigationViewStyle(.stack)
        }
        try stage.touch("Open")
        item.value = "a"
        #expect(try stage.labels == ["Close"])
        try stage.touch("Close")
        #expect(try stage.labels == ["Back", "First"] && item.value == nil)
        item.value = "b"
        #expect(try stage.labels == ["Close"])
        isActive.value = false
        #expect(try stage.labels == ["Open"] && item.value == nil)
    }

    @Test func aPageOutlivesItsLazyRowsSight() throws {
        let stage = show(320, 480) {
            NavigationStack {
                ScrollView {
                    LazyVStack {
                        ForEach(0..<99) { row in NavigationLink("Row \(row)") { Tally(name: "t") } }
                    }
                }
            }
        }
        try stage.touch("Row 3")
        for _ in 0..<3 { try stage.tap("t") }
        #expect(try stage.labels == ["Back", "t 3"])
        try stage.touch("Back")
        try stage.touch("Row 3")
        #expect(try stage.labels == ["Back", "t 0"])
    }

    @Test func toolbarsAreReadInOrderAndStayLive() throws {
        let hides = Knob(false)
        let stage = show(320, 480) {
            NavigationStack {
                Text("Body").navigationBarTitle("Title", displayMode: .inline)
                    .toolbar {
                        ToolbarItem(placement: .bottomBar) { Text("Foot") }
                        ToolbarItem { Tally(name: "end") }
                        if !hides.value { ToolbarItemGroup(placement: .topBarLeading) { Text("Start") } }
                    }
                    .toolbar(hides.value ? .hidden : .automatic, for: .navigationBar)
            }
        }
        try stage.tap("end")
        #expect(try stage.labels == ["Start", "Title", "end 1", "Body", "Foot"])
        #expect(try stage.frame(of: "end").height == 44)
        hides.value = true
        #expect(try stage.labels == ["Body", "Foot"])
    }

    @Test func tabsKeepStateAndSetTheBindingAgain() throws {
        let (tab, log) = (Knob("a"), Log())
        let stage = show(320, 480) {
            TabView(selection: Binding(get: { tab.value }, set: { (tab.value, _) = ($0, log($0)) })) {
                ForEach(["a", "b"], id: \.self) { name in
                    Tally(name: "in \(name)").tabItem { Label(name, systemImage: "star") }
                }.badge(2)
            }
        }
        try stage.tap("in a")
        for name in ["b", "a", "a"] { try stage.touch(name) }
        #expect(log.take() == ["b", "a", "a"])
        #expect(try stage.labels == ["in a 1", "a", "b"])
        #expect(try stage.accessibilityElement("a").traits.contains(.isSelected))
        #expect(try stage.accessibilityElement("b").value == "2")
    }

    @Test func pagesTurnBySwipeAndVoiceOver() throws {
        let stage = show { TabView { ForEach(0..<3) { Text("P\($0)") } }.tabViewStyle(.page) }
        stage.drag(from: point(180, 20), to: point(20, 20))
        #expect(try stage.labels == ["P1", "Page"])
        for _ in 0..<3 { try stage.accessibilityElement("Page").adjust(.increment) }
        #expect(try stage.accessibilityElement("Page").value == "3 of 3")
    }

    @Test func taggedLinksFollowTheirSelection() throws {
        let selection = Knob(Int?.none)
        let stage = show(320, 480) {
            NavigationView {
                List(1..<4) { number in
                    NavigationLink("To \(number)", tag: number, selection: selection.binding) {
                        Text("At \(number)")
                    }
                }
            }
        }
        try stage.touch("To 2")
        #expect(try stage.labels == ["Back", "At 2"] && selection.value == 2)
        for number in [3, 1] {
            selection.value = number
            #expect(try stage.labels == ["Back", "At \(number)"] && selection.value == number)
        }
        try stage.touch("Back")
        #expect(try stage.labels == ["To 1", "To 2", "To 3"] && selection.value == nil)
    }

    @Test func aPushedPageHidesTheTabBarWhileItShows() throws {
        let stage = show(320, 480) {
            TabView {
                NavigationStack {
                    NavigationLink("Go") { Color.red.mark("page").toolbar(.hidden, for: .tabBar) }
                }
                .tabItem { Text("Home") }
                Text("Other").tabItem { Text("More") }
            }
        }
        try stage.touch("Go")
        #expect(try stage.labels == ["Back"] && stage.frame(of: "page").maxY == 480)
        try stage.touch("Back")
        #expect(try stage.labels == ["Go", "Home", "More"])
    }

    @Test("The arrow keys turn pages the way they point", arguments: LayoutDirection.allCases)
    func arrowKeys(direction: LayoutDirection) throws {
        let page = Knob(1)
        let stage = show {
            TabView(selection: page.binding) { ForEach(0..<3) { Text("\($0)") } }.tabViewStyle(.page)
        }
        stage.settings.layoutDirection = direction
        stage.press(key: .tab)
        for _ in 0..<2 { stage.press(key: .rightArrow) }
        #expect(page.value == (direction == .leftToRight ? 2 : 0))
    }
}
