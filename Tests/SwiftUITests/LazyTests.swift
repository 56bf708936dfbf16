import ReliefTesting
import SwiftUI
import Testing

@MainActor
struct LazyTests {
    private struct Row: View {
        let index: Int
        let log: Log
        var height: CGFloat = 20
        @State private var taps = 0

        var body: some View {
            log("\(index)")
            return Button("\(index): \(taps)") { taps += 1 }.frame(height: height).mark("row \(index)")
        }
    }

    private func scroll(_ stage: Stage, by distance: CGFloat) {
        stage.scroll(by: CGSize(width: 0, height: distance), at: point(100, 100))
    }

    @Test func twentyThousandRowsEvaluateAboutAScreenful() throws {
        let log = Log()
        let stage = show {
            ScrollView {
                LazyVStack(spacing: 0) {
                    ForEach(0..<20_000, id: \.self) { Row(index: $0, log: log) }.padding(.horizontal)
                }
            }
        }
        #expect(try stage.labels.first == "0: 0" && log.take().count == 12)
        scroll(stage, by: 20)
        #expect(log.take() == ["12"])
        scroll(stage, by: 199_980)
        #expect(try stage.frame(of: "row 10000").minY == 0 && log.take().count <= 14)
        scroll(stage, by: 1e9)
        #expect(try stage.frame(of: "row 19999").maxY == 200)
    }

    @Test func aRowKeepsItsStateOutOfSightUntilItsItemGoes() throws {
        let (rows, log) = (Knob(Array(0..<500)), Log())
        let stage = show {
            ScrollView {
                LazyVStack(spacing: 0) { ForEach(rows.value, id: \.self) { Row(index: $0, log: log) } }
            }
        }
        for name in ["row 1", "row 2"] { try stage.tap(name) }
        scroll(stage, by: 3000)
        rows.value.remove(at: 1)
        _ = try stage.labels
        rows.value.insert(1, at: 1)
        scroll(stage, by: -3000)
        #expect(try stage.labels.prefix(3) == ["0: 0", "1: 0", "2: 1"])
    }

    @Test("Rows of any lengths end up where a plain stack has them", arguments: [nil, 0, 7] as [CGFloat?])
    func unevenRows(spacing: CGFloat?) throws {
        func rows() -> some View {
            ForEach(0..<6) { group in
                Box(50, 10)
                ForEach(0..<10) {
                    if $0 != 3 {
                        Row(index: group * 10 + $0, log: Log(), height: 15 + CGFloat($0 * group % 7) * 6)
                    }
                }
            }
        }
        let stages = [
            show { ScrollView { LazyVStack(alignment: .leading, spacing: spacing, content: rows) } },
            show {
                ScrollView {
                    VStack(alignment: .leading, spacing: spacing, content: rows).frame(
                        width: 200, alignment: .leading)
                }
            },
        ]
        for distance in [0, 150, 150, 1e6] {
            for stage in stages { scroll(stage, by: distance) }
            #expect(try stages[0].render() == stages[1].render(), "after \(distance)")
        }
    }

    @Test func aViewAfterTheRowsAppearsOnlyWhenItIsReached() throws {
        let count = Knob(30)
        let stage = show {
            ScrollView {
                LazyVStack(spacing: 0) {
                    ForEach(0..<count.value, id: \.self) { _ in Box(20, 20) }
                    Box(20, 20).onAppear { count.value += 30 }
                }
            }
        }
        _ = try stage.render()
        #expect(count.value == 30)
        scroll(stage, by: 410)
        #expect(count.value == 60)
    }

    @Test("A row runs from the leading edge", arguments: [LayoutDirection.leftToRight, .rightToLeft])
    func horizontal(direction: LayoutDirection) throws {
        let stage = show {
            ScrollView(.horizontal) {
                LazyHStack(spacing: 0) { ForEach(0..<1000) { Box(50, 50).mark("\($0)") } }
            }
        }
        stage.settings.layoutDirection = direction
        stage.scroll(
            by: CGSize(width: direction == .leftToRight ? 5000 : -5000, height: 0), at: point(100, 100))
        #expect(try stage.frame(of: "100") == rect(direction == .leftToRight ? 0 : 150, 75, 50, 50))
    }

    @Test(
        "A reader scrolls to a row that has not been made",
        arguments: [(UnitPoint?.none, 170.0), (.top, 0), (.center, 85)])
    func scrollTo(anchor: UnitPoint?, top: CGFloat) throws {
        let stage = show {
            ScrollViewReader { proxy in
                ScrollView {
                    LazyVStack(spacing: 0) {
                        Button("Go") { proxy.scrollTo(7001, anchor: anchor) }.mark("go")
                        ForEach(0..<9000, id: \.self) {
                            Row(index: $0, log: Log(), height: $0 % 2 == 0 ? 20 : 30)
                        }
                    }
                }
            }
        }
        try stage.tap("go")
        #expect(try abs(stage.frame(of: "row 7001").minY - top) < 0.01)
    }

    @Test func repeatedAndOddIdentitiesEachGetARow() throws {
        let stage = show {
            LazyVStack { ForEach([1, 1, Double.nan, 2], id: \.self) { Text(verbatim: "\($0)") } }
        }
        #expect(try stage.labels == ["1.0", "1.0", "nan", "2.0"])
    }
}
