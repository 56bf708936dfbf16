import ReliefTesting
import SwiftUI
import Testing

@MainActor
struct PreferenceTests {
    private enum Words: PreferenceKey {
        static let defaultValue: [String] = []
        static func reduce(value: inout [String], nextValue: () -> [String]) { value += nextValue() }
    }

    private enum Bounds: PreferenceKey {
        static func reduce(value: inout Anchor<CGRect>?, nextValue: () -> Anchor<CGRect>?) {
            value = value ?? nextValue()
        }
    }

    @Test func valuesAreReducedInOrderAndReportedWhenTheyChange() throws {
        let (word, log) = (Knob("b"), Log())
        let stage = show {
            VStack {
                Box(5, 5).preference(key: Words.self, value: ["lost"]).preference(
                    key: Words.self, value: ["a"])
                Box(5, 5)
                Box(5, 5).preference(key: Words.self, value: [word.value]).transformPreference(Words.self) {
                    $0.append("!")
                }
            }
            .onPreferenceChange(Words.self) { log($0.joined()) }
        }
        for new in ["b", "b", "c"] {
            word.value = new
            _ = try stage.render()
        }
        #expect(log.take() == ["ab!", "ac!"])
    }

    @Test func anAnchorIsResolvedInTheReadersCoordinatesAndABackgroundStaysBehind() throws {
        let stage = show {
            VStack(spacing: 0) {
                Box(100, 30)
                Box(40, 20).anchorPreference(key: Bounds.self, value: .bounds) { $0 }
            }
            .backgroundPreferenceValue(Bounds.self) { anchor in
                GeometryReader { proxy in
                    let frame = anchor.map { proxy[$0].insetBy(dx: -5, dy: 0) } ?? .zero
                    Color.black.frame(width: frame.width, height: frame.height).mark("halo").offset(
                        x: frame.minX, y: frame.minY)
                }
            }
        }
        #expect(try stage.frame(of: "halo") == rect(75, 105, 50, 20))
        #expect(try [stage.render()[77, 110], stage.render()[100, 110]] == [.black, .systemRed])
    }

    @Test func aReaderFollowsScrollingInANamedSpace() throws {
        let stage = show {
            ScrollView {
                GeometryReader { Text("\(Int($0.frame(in: .named("list")).minY))") }.frame(height: 900)
            }
            .coordinateSpace(name: "list").padding(.top, 50)
        }
        #expect(try stage.labels == ["0"])
        stage.scroll(by: CGSize(width: 0, height: 30), at: point(100, 100))
        #expect(try stage.labels == ["-30"])
    }

    @Test func anchoredPointsAreResolvedThroughATransform() throws {
        enum Points: PreferenceKey {
            static var defaultValue: [Anchor<CGPoint>] { [] }

            static func reduce(value: inout Value, nextValue: () -> Value) { value += nextValue() }
        }
        let stage = show(100, 100) {
            Box(20, 10)
                .anchorPreference(key: Points.self, value: .point(point(2, 3))) { [$0] }
                .transformAnchorPreference(key: Points.self, value: .bottomTrailing) { $0.append($1) }
                .scaleEffect(2).frame(width: 100, height: 100)
                .overlayPreferenceValue(Points.self) { anchors in
                    GeometryReader { proxy in Text(verbatim: "\(anchors.map { [proxy[$0].x, proxy[$0].y] })")
                    }
                }
        }
        #expect(try stage.labels == ["[[34.0, 46.0], [70.0, 60.0]]"])
    }
}
