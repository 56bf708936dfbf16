import ReliefTesting
import SwiftUI
import Synchronization
import Testing

@MainActor
struct LayoutTests {
    private struct Nest: View {
        let depth: Int
        var alignment = Alignment.center
        let core: AnyView

        var body: some View {
            if depth == 0 {
                core
            } else {
                let layout =
                    depth.isMultiple(of: 2)
                    ? AnyLayout(HStackLayout(alignment: alignment.vertical))
                    : AnyLayout(VStackLayout(alignment: alignment.horizontal))
                layout {
                    Text("Level \(depth)")
                    Nest(depth: depth - 1, alignment: alignment, core: core).padding(1)
                    Color.red.frame(maxWidth: 30, maxHeight: 30)
                    Spacer()
                }
            }
        }
    }

    private struct Counting: Layout {
        let tally: CallCount

        func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
            tally.calls.add(1, ordering: .relaxed)
            return proposal.replacingUnspecifiedDimensions()
        }

        func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ())
        {
            tally.calls.add(1, ordering: .relaxed)
        }
    }

    @Test(
        "Twice the nesting takes about twice the layout calls",
        arguments: ["plain", "baselines", "container"], [400.0, 4000])
    func nestingIsLinear(kind: String, side: CGFloat) throws {
        func calls(depth: Int) throws -> (all: Int, core: Int) {
            let tally = CallCount()
            let counting = Counting(tally: tally).callAsFunction { Color.red }
            let core =
                kind == "container"
                ? AnyView(ScrollView { counting.containerRelativeFrame(.vertical) }) : AnyView(counting)
            let alignment = Alignment(
                horizontal: .center, vertical: kind == "baselines" ? .firstTextBaseline : .center)
            let stage = show(side, side) { Nest(depth: depth, alignment: alignment, core: core) }
            _ = try stage.effectCounts()
            return (stage.host.measureCount, tally.calls.load(ordering: .relaxed))
        }
        let (shallow, deep) = try (calls(depth: 12), calls(depth: 24))
        if ProcessInfo.processInfo.environment["RELIEF_VERBOSE"] != nil { print(kind, side, shallow, deep) }
        #expect(shallow.core > 0 && deep.all > shallow.all)
        #expect(Double(deep.all) <= 2.6 * Double(shallow.all))
        #expect(deep.core <= 2 * shallow.core)
    }

    @Test func flexibleViewsFillAZStackThatAnotherMadeLarger() throws {
        let stage = show(100, 100) {
            ZStack {
                Color.blue.mark("fill")
                Box(160, 20)
            }
        }
        #expect(try stage.frame(of: "fill") == rect(-30, 0, 160, 100))
    }

    @Test func onlyTheHighestPrioritySizesAZStack() throws {
        let stage = show {
            ZStack {
                Color.blue.mark("fill")
                Box(40, 20).layoutPriority(1)
                Spacer()
            }
        }
        #expect(try stage.frame(of: "fill") == rect(80, 90, 40, 20))
    }

    @Test func aLargeMinimumIsServedFirst() throws {
        let stage = show(300, 10) {
            HStack(spacing: 0) {
                Color.blue.mark("rest")
                Color.red.frame(minWidth: 200)
            }
        }
        #expect(try stage.frame(of: "rest") == rect(0, 0, 100, 10))
    }

    private enum Third: AlignmentID {
        static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height / 3 }
    }

    @Test func aCustomGuideReachesThroughNestedStacks() throws {
        let third = VerticalAlignment(Third.self)
        let stage = show {
            HStack(alignment: third) {
                Box(10, 30).mark("plain")
                VStack(spacing: 0) {
                    Box(10, 50)
                    Box(10, 10).alignmentGuide(third) { $0[.top] }.mark("set")
                }
            }
        }
        #expect(try stage.frame(of: "plain").minY + 10 == stage.frame(of: "set").minY)
    }

    private enum Step: LayoutValueKey { static let defaultValue: CGFloat = 10 }

    private struct Stairs: Layout {
        var scale: CGFloat
        var animatableData: CGFloat {
            get { scale }
            set { scale = newValue }
        }

        func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
            proposal.replacingUnspecifiedDimensions()
        }

        func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ())
        {
            var x = bounds.minX
            for subview in subviews {
                x += subview[Step.self] * scale
                subview.place(at: point(x, bounds.minY), proposal: .unspecified)
            }
        }
    }

    @Test func aCustomLayoutReadsValuesAnimatesAndMirrors() throws {
        let scale = Knob(1.0)
        let stage = show {
            Stairs(scale: scale.value) {
                Box(5, 5)
                Box(5, 5).layoutValue(key: Step.self, value: 30).mark("last")
            }
        }
        #expect(try stage.frame(of: "last").minX == 40)
        withAnimation(.linear(duration: 1)) { scale.value = 3 }
        stage.advance(by: 0.5)
        #expect(try abs(stage.frame(of: "last").minX - 80) < 0.01)
        stage.advance(by: 0.5)
        stage.settings.layoutDirection = .rightToLeft
        #expect(try stage.frame(of: "last").maxX == 80)
    }

    @Test func backgroundsRunUnderTheSafeAreaAndContentStaysOut() throws {
        let stage = show {
            Color.clear.mark("content").background(.red).overlay {
                Color.clear.mark("top").ignoresSafeArea(edges: .top)
            }
        }
        stage.settings.safeAreaInsets = EdgeInsets(top: 50, leading: 10, bottom: 30, trailing: 0)
        #expect(try stage.frame(of: "content") == rect(10, 50, 190, 120))
        #expect(try stage.frame(of: "top") == rect(10, 0, 190, 170))
        #expect(try [stage.render()[0, 0], stage.render()[199, 199]] == [.systemRed, .systemRed])
        stage.settings.layoutDirection = .rightToLeft
        #expect(try stage.frame(of: "content") == rect(0, 50, 190, 120))
    }

    @Test func barsAndPaddingBecomeSafeArea() throws {
        let stage = show {
            Color.red.mark("content").background(Color.blue.mark("under").ignoresSafeArea())
                .safeAreaInset(edge: .leading, spacing: 0) { Box(30, 30).mark("bar") }
                .safeAreaPadding(.top, 20)
        }
        #expect(try stage.frame(of: "content") == rect(30, 20, 170, 180))
        #expect(try stage.frame(of: "bar") == rect(0, 95, 30, 30))
        #expect(try stage.frame(of: "under") == rect(0, 0, 200, 200))
    }

    @Test func containerRelativeFramesMeasureTheNearestContainer() throws {
        let stage = show {
            VStack(spacing: 0) {
                Color.red.containerRelativeFrame(.vertical) { length, _ in length * 0.2 }.mark("header")
                ScrollView {
                    Color.blue.containerRelativeFrame(.vertical, count: 3, span: 2, spacing: 5).mark("page")
                }
            }
        }
        #expect(try stage.frame(of: "header").height == 40)
        #expect(try stage.frame(of: "page") == rect(0, 40, 200, 105))
    }

    @Test func paddingOffsetsAndShapesMirror() throws {
        let stage = show {
            UnevenRoundedRectangle(topLeadingRadius: 40).frame(width: 100, height: 100).mark("shape").offset(
                x: 10
            ).padding(.leading, 20)
        }
        stage.settings.layoutDirection = .rightToLeft
        #expect(try stage.frame(of: "shape") == rect(30, 50, 100, 100))
        #expect(try [stage.render()[31, 51], stage.render()[128, 51]] == [.black, .clear])
    }

    @Test func textWrapsThenShrinksOrIsCutOff() throws {
        let words = Text("The quick brown fox jumps over the lazy dog")
        let stage = show(400, 600) {
            words.mark("line")
            words.mark("wrapped").frame(width: 120)
            words.lineLimit(2).mark("limited").frame(width: 120)
            words.mark("squeezed").frame(width: 120, height: 50)
            words.lineLimit(1).minimumScaleFactor(0.5).mark("shrunk").frame(width: 250)
        }
        let line = try stage.frame(of: "line").height
        #expect(try stage.frame(of: "wrapped").height >= line + 2 * 22)
        #expect(try stage.frame(of: "wrapped").width <= 120)
        #expect(try abs(stage.frame(of: "limited").height - line - 22) < 0.01)
        #expect(try abs(stage.frame(of: "squeezed").height - line - 22) < 0.01)
        #expect(try stage.frame(of: "shrunk").height < line * 0.8)
    }
}
