import ReliefTesting
import SwiftUI
import Testing

@MainActor
struct GridTests {
    private let log = Log()
    private let columns = Array(repeating: GridItem(spacing: 0), count: 4)

    private func cell(_ number: Int) -> some View {
        log("\(number)")
        return Color.red.frame(height: 50).mark("\(number)")
    }

    @Test func aLongGridEvaluatesAboutAScreenful() throws {
        let stage = show {
            ScrollViewReader { proxy in
                ScrollView { LazyVGrid(columns: columns, spacing: 0) { ForEach(0..<20_000) { cell($0) } } }
                    .onTapGesture { proxy.scrollTo(10_001, anchor: .top) }
            }
        }
        #expect(try stage.frame(of: "5") == rect(50, 50, 50, 50))
        #expect(log.take().count <= 24)
        stage.tap(at: point(100, 100))
        #expect(try stage.frame(of: "10001") == rect(50, 0, 50, 50))
        #expect(log.take().count <= 32)
    }

    @Test func anItemMayGiveAnyNumberOfCells() throws {
        let shown = Knob([0, 3, 4, 9])
        let stage = show {
            ScrollView {
                LazyVGrid(columns: columns, spacing: 0) {
                    cell(100)
                    ForEach(0..<12) { item in
                        if shown.value.contains(item) {
                            ForEach(0..<item % 3 + 1, id: \.self) { cell(item * 10 + $0) }
                        }
                    }
                }
            }
        }
        for items in [[0, 3, 4, 9], [], [11], [1, 2, 5], [0, 3, 9], [0, 3, 9, 11]] {
            shown.value = items
            let cells = [100] + items.flatMap { item in (0...item % 3).map { item * 10 + $0 } }
            for (place, number) in cells.enumerated() {
                #expect(
                    try stage.frame(of: "\(number)").origin
                        == point(CGFloat(place % 4 * 50), CGFloat(place / 4 * 50)))
            }
        }
    }

    @Test("Headers and footers stay in sight until their section leaves", arguments: [false, true])
    func pinning(isGrid: Bool) throws {
        let sections = ForEach(0..<3) { part in
            Section {
                ForEach(0..<6) { cell(part * 10 + $0) }
            } header: {
                Color.black.frame(height: 20).onTapGesture { log("tap") }.mark("head\(part)")
            } footer: {
                Color.blue.frame(height: 10).mark("foot\(part)")
            }
        }
        let pinned: PinnedScrollableViews = [.sectionHeaders, .sectionFooters]
        let stage = show {
            ScrollView {
                if isGrid {
                    LazyVGrid(columns: [GridItem()], spacing: 0, pinnedViews: pinned) { sections }
                } else {
                    LazyVStack(spacing: 0, pinnedViews: pinned) { sections }
                }
            }
        }
        stage.scroll(by: CGSize(width: 0, height: 100), at: point(100, 100))
        #expect(try stage.frame(of: "head0").minY == 0 && stage.frame(of: "foot0").maxY == 200)
        #expect(try stage.render()[100, 10] == .black)
        stage.tap(at: point(100, 10))
        #expect(log.take().last == "tap")
        stage.scroll(by: CGSize(width: 0, height: 215), at: point(100, 100))
        #expect(try stage.frame(of: "head0").minY == -5 && stage.frame(of: "head1").minY == 15)
    }

    @Test func aSectionInAPlainStackIsItsViews() throws {
        let stage = show {
            HStack(spacing: 0) { Section(header: Box(20, 20), footer: Box(20, 20)) { Box(20, 20).mark("a") } }
        }
        #expect(try stage.frame(of: "a") == rect(90, 90, 20, 20))
    }

    @Test func cellsFollowTheirModifiers() throws {
        let stage = show {
            Grid(horizontalSpacing: 0, verticalSpacing: 0) {
                GridRow {
                    Box(60, 40)
                    Box(40, 40).gridColumnAlignment(.trailing)
                }
                Color.red.frame(height: 20).mark("line").gridCellUnsizedAxes(.horizontal)
                GridRow(alignment: .top) {
                    Box(20, 40).mark("anchored").gridCellAnchor(.leading)
                    Box(10, 10).mark("aligned")
                }
            }
        }
        #expect(try stage.frame(of: "line") == rect(50, 90, 100, 20))
        #expect(try stage.frame(of: "anchored").origin == point(50, 110))
        #expect(try stage.frame(of: "aligned").origin == point(140, 110))
    }

    @Test(arguments: [0, -5, CGFloat.nan, .infinity])
    func oddNumbersDoNotTrap(number: CGFloat) throws {
        let items = [
            .adaptive(minimum: number), .fixed(number),
            GridItem.Size.flexible(minimum: number, maximum: number),
        ]
        let stage = show {
            LazyVGrid(columns: items.map { GridItem($0, spacing: number) }, spacing: number) {
                ForEach(0..<9) { cell($0) }
            }
            LazyHGrid(rows: []) { cell(0) }
            Grid(horizontalSpacing: number, verticalSpacing: number) {
                GridRow { cell(0).gridCellColumns(-1) }
            }
            Grid {}
        }
        #expect(try stage.render().width == 200)
    }
}
