import ReliefTesting
import SwiftUI
import Testing

@MainActor
struct StressTests {
    @Test func aHugeRadiusSpreadsTheViewThin() throws {
        let picture = try show {
            Box(50, 50).shadow(radius: 10_000).background(Box(50, 50).blur(radius: 10_000))
        }.render()
        #expect([picture[100, 100], picture[5, 5]] == [.systemRed, .clear])
    }

    private func views(with v: CGFloat) -> [any View] {
        let (box, unit, spot) = (Button("Tap me") {}.background(.blue), UnitPoint(x: v, y: v), point(v, v))
        let size = CGSize(width: v, height: v)
        return [
            box.frame(width: v, height: v), box.frame(minWidth: v, idealWidth: v, minHeight: v),
            box.frame(maxWidth: v, maxHeight: v),
            box.frame(idealWidth: v, idealHeight: v).fixedSize(), box.padding(v), box.safeAreaPadding(v),
            box.offset(size), box.position(spot),
            box.scaleEffect(v), box.scaleEffect(2, anchor: unit), box.rotationEffect(.degrees(v)),
            box.opacity(v), box.blur(radius: v),
            box.shadow(radius: v), box.shadow(radius: 2, x: v, y: v), box.cornerRadius(v),
            box.border(.red, width: v),
            box.aspectRatio(v, contentMode: .fill), box.layoutPriority(v), box.zIndex(v), box.id(v),
            box.alignmentGuide(.leading) { _ in v },
            box.font(.system(size: v)), box.minimumScaleFactor(v).frame(width: 9, height: 9),
            Text("a\nb").font(.system(size: v)).frame(height: 9),
            box.containerRelativeFrame(.vertical) { _, _ in v },
            box.safeAreaInset(edge: .top, spacing: v) { box },
            box.gesture(DragGesture(minimumDistance: v)), box.onLongPressGesture(minimumDuration: v) {},
            HStack(spacing: v) { ForEach(0..<2) { _ in box } }, Spacer(minLength: v),
            ScrollView { box.frame(height: v) },
            Image(systemName: "star").font(.system(size: v)),
            TextField("a", text: .constant("b")).font(.system(size: v)),
            RoundedRectangle(cornerSize: CGSize(width: 3, height: v)),
            UnevenRoundedRectangle(topLeadingRadius: v), Circle().inset(by: v),
            Circle().trim(from: v, to: v), Circle().offset(size), Circle().scale(v),
            Circle().rotation(.radians(v)),
            Circle().stroke(style: StrokeStyle(lineWidth: v, miterLimit: v, dash: [v], dashPhase: v)),
            Path {
                $0.addArc(center: spot, radius: v, startAngle: .zero, endAngle: .radians(v), clockwise: true)
            },
            Circle().fill(.red.shadow(.inner(radius: v, x: v))), Color(red: v, green: v, blue: v, opacity: v),
            Color(hue: v, saturation: v, brightness: v),
            LinearGradient(
                stops: [.init(color: .red, location: v), .init(color: .blue, location: 0)], startPoint: unit,
                endPoint: .top),
            RadialGradient(colors: [.red, .blue], center: .center, startRadius: v, endRadius: v),
            AngularGradient(colors: [.red, .blue], center: unit, angle: .radians(v)),
            ProgressView(value: v, total: v), Gauge(value: v) { box },
            Slider(value: .constant(v), in: 0...1, step: v) { box },
            TimelineView(.periodic(from: .now, by: v)) { _ in box },
            TimelineView(.animation(minimumInterval: v)) { _ in box },
            box.offset(x: v == 1 ? 0 : 9).animation(
                .spring(response: v, dampingFraction: v).speed(v).delay(v), value: v),
            box.offset(x: v == 1 ? 0 : 9).animation(
                .interpolatingSpring(stiffness: 100 * v, damping: 10 * v, initialVelocity: v), value: v),
        ]
    }

    @Test(
        "A bad number spoils only its own view, and only while it lasts",
        arguments: [CGFloat.nan, .infinity, -.infinity, 1e300, -5, 0])
    func badNumbers(bad: CGFloat) throws {
        for index in views(with: 1).indices {
            let value = Knob<CGFloat>(1)
            let stage = show(60, 60) {
                Color.clear.overlay {
                    VStack(alignment: .leading) {
                        AnyView(views(with: value.value)[index])
                        Text("beside")
                    }
                }
                .overlay(alignment: .topLeading) { Box(2, 2) }
            }
            let before = try stage.render()
            withAnimation(.linear) { value.value = bad }
            stage.advance(by: 0.1)
            #expect(try stage.render()[0, 0] == .systemRed, "view \(index)")
            stage.advance(by: 1)
            stage.drag(from: point(30, 20), to: point(bad, bad))
            stage.scroll(by: CGSize(width: bad, height: bad), at: point(30, 20))
            #expect(try stage.render()[0, 0] == .systemRed, "view \(index)")
            value.value = 1
            stage.advance(by: 10)
            stage.scroll(by: CGSize(width: 0, height: -1000), at: point(30, 20))
            #expect(try stage.render() == before, "view \(index)")
        }
    }

    @Test func aScreenOfNoSizeIsEmptyAndOneOfBadSizeAnError() throws {
        let stage = show(0, 0) { ForEach(0..<3) { AnyView(views(with: 1)[$0]) } }
        #expect(try stage.render().width == 0)
        for side in [CGFloat.nan, .infinity, -1, 1e9] {
            stage.size = CGSize(width: side, height: side)
            #expect(throws: RasterError.self) { try stage.render() }
        }
    }

    private struct Nest: View {
        let depth: Int

        var body: some View {
            if depth == 0 {
                Button("Core") {}.mark("core")
            } else {
                VStack(spacing: 0) {
                    HStack(spacing: 0) {
                        Nest(depth: depth - 1)
                        Spacer(minLength: 0)
                    }
                    Box(1, 0)
                }
                .padding(0.25).background(.red).opacity(0.999)
            }
        }
    }

    @Test func viewsNestTwoHundredDeep() throws {
        let stage = show { Nest(depth: 200) }
        #expect(try stage.frame(of: "core").minX == 50)
        #expect(try stage.render()[190, 100] == .systemRed)
    }

    private struct Endless: View {
        let kind: Int

        var body: some View {
            switch kind {
            case 0: AnyView(self)
            case 1: VStack { ForEach(0..<2) { _ in AnyView(self).padding() } }
            case 2: GeometryReader { _ in AnyView(self).shadow(radius: 1) }
            default: Button(action: {}) { AnyView(self) }.font(.body)
            }
        }
    }

    @Test(arguments: 0..<4)
    func endlessRecursionIsAnErrorThatPasses(kind: Int) throws {
        let isEndless = Knob(true)
        let stage = show { if isEndless.value { Endless(kind: kind) } else { Text("fine") } }
        #expect(throws: StageError.tooDeep) { try stage.render() }
        isEndless.value = false
        #expect(try stage.labels == ["fine"])
    }

    @Test("At any depth a view draws or is refused", arguments: [300, 500, 800, 1300, 2100, 3400])
    func depthsNearTheLimit(depth: Int) {
        struct Chain: View {
            let depth: Int

            var body: some View {
                if depth == 0 { Color.red } else { Chain(depth: depth - 1).clipped().compositingGroup() }
            }
        }
        do {
            let pixel = try show(4, 4) { Chain(depth: depth) }.render()[1, 1]
            #expect(pixel == .systemRed)
        } catch {
            #expect(depth > 300, "A view this shallow must draw.")
            #expect(error as? StageError == .tooDeep || error as? RasterError == .tooDeep(limit: 2000))
        }
    }

    @Test func aBodyThatKeepsChangingItsStateIsAnError() {
        struct Restless: View {
            @State private var count = 0

            var body: some View {
                count += 1
                return Text("\(count)")
            }
        }
        struct Chasing: View {
            @State private var count = 0

            var body: some View { Text("\(count)").onChange(of: count, initial: true) { count += 1 } }
        }
        #expect(throws: StageError.neverSettles(passes: 50)) { try show { Restless() }.render() }
        #expect(throws: StageError.neverSettles(passes: 50)) { try show { Chasing() }.render() }
    }
}
