import ReliefTesting
import SwiftUI
import Testing

@MainActor
struct TransitionTests {
    private let second = Animation.linear(duration: 1)

    @Test func aViewFadesInAndOutByDefault() throws {
        let (isShown, log) = (Knob(false), Log())
        let stage = show(10, 10) {
            ZStack { if isShown.value { Color.black.onDisappear { log("gone") }.accessibilityLabel("box") } }
        }
        _ = try stage.render()
        withAnimation(second) { isShown.value = true }
        stage.advance(by: 0.2)
        #expect(try stage.render()[5, 5].alpha == 51)
        stage.advance(by: 1)
        withAnimation(second) { isShown.value = false }
        stage.advance(by: 0.2)
        #expect(try stage.render()[5, 5].alpha == 204 && stage.labels == [] && log.take() == [])
        stage.advance(by: 1)
        #expect(try stage.render()[5, 5].alpha == 0 && log.take() == ["gone"] && !stage.isAnimating)
    }

    @Test func withNoAnimationAViewComesAndGoesAtOnce() throws {
        let isShown = Knob(false)
        let stage = show(10, 10) { if isShown.value { Color.black.transition(.slide) } }
        for value in [true, false] {
            _ = try stage.render()
            isShown.value = value
            #expect(try stage.render()[5, 5].alpha == (value ? 255 : 0) && !stage.isAnimating)
        }
    }

    @Test func aRemovedRowSlidesOutWhileTheRestCloseUp() throws {
        let rows = Knob(["a", "b"])
        let stage = show(100, 40) {
            VStack(spacing: 0) {
                ForEach(rows.value, id: \.self) { Box(100, 20).mark($0).transition(.slide) }
            }
            .frame(height: 40, alignment: .top)
        }
        _ = try stage.render()
        withAnimation(second) { rows.value = ["b"] }
        stage.advance(by: 0.5)
        #expect(try abs(stage.frame(of: "a").minX - 50) < 0.01 && abs(stage.frame(of: "b").minY - 10) < 0.01)
    }

    @Test("A transition reaches into a group, but not into a stack", arguments: [true, false])
    func outerTransition(isStacked: Bool) throws {
        let isShown = Knob(false)
        let stage = show(100, 40) {
            let content = Live { if isShown.value { Box(100, 40).mark("box") } }
            Group { if isStacked { ZStack { content } } else { content } }.padding(0).transition(.slide)
        }
        for (value, x) in [(true, -50.0), (false, 50)] {
            _ = try stage.render()
            withAnimation(second) { isShown.value = value }
            stage.advance(by: 0.5)
            #expect(try abs(stage.frame(of: "box").minX - (isStacked ? 0 : x)) < 0.01)
            stage.advance(by: 1)
        }
    }

    @Test func nestedStacksDrawARemovedViewOnce() throws {
        let isShown = Knob(true)
        let stage = show(10, 10) { ZStack { VStack { if isShown.value { Color.black } } } }
        _ = try stage.render()
        withAnimation(second) { isShown.value = false }
        stage.advance(by: 0.2)
        #expect(try stage.render()[5, 5].alpha == 204)
    }

    @Test func aTransitionCanBringItsOwnAnimation() throws {
        let isShown = Knob(false)
        let stage = show(100, 100) {
            if isShown.value {
                Box(100, 100).mark("box").transition(
                    .scale(scale: 0.5).combined(with: .offset(y: 40)).animation(second))
            }
        }
        _ = try stage.render()
        isShown.value = true
        stage.advance(by: 0.5)
        let frame = try stage.frame(of: "box")
        #expect(abs(frame.width - 75) < 0.01 && abs(frame.midY - 70) < 0.01)
    }

    private struct Matched: View {
        let isRight: Knob<Bool>
        @Namespace private var space

        var body: some View {
            HStack(spacing: 0) {
                Color.clear.overlay {
                    if !isRight.value { Color.red.matchedGeometryEffect(id: 1, in: space).frame(width: 20) }
                }
                Color.clear.overlay {
                    if isRight.value {
                        Color.red.mark("new").matchedGeometryEffect(id: 1, in: space).frame(width: 60)
                    }
                }
            }
        }
    }

    @Test func aMatchedViewStartsFromTheFrameOfTheLast() throws {
        let isRight = Knob(false)
        let stage = show(200, 10) { Matched(isRight: isRight) }
        _ = try stage.render()
        withAnimation(second) { isRight.value = true }
        stage.advance(by: 0.5)
        let frame = try stage.frame(of: "new")
        #expect(abs(frame.midX - 100) < 0.01 && abs(frame.width - 40) < 0.01)
        stage.advance(by: 1)
        #expect(try stage.frame(of: "new") == rect(120, 0, 60, 10))
    }

    @Test func aPushAndAModifierBringAViewIn() throws {
        struct Drop: ViewModifier {
            let depth: CGFloat

            func body(content: Content) -> some View { content.offset(y: depth) }
        }
        let isShown = Knob(false)
        let stage = show(100, 100) {
            ZStack {
                if isShown.value {
                    Color.red.mark("pushed").transition(.push(from: .trailing))
                    Color.red.mark("dropped").transition(
                        .modifier(active: Drop(depth: 40), identity: Drop(depth: 0)))
                }
            }
        }
        _ = try stage.render()
        withAnimation(second) { isShown.value = true }
        stage.advance(by: 0.25)
        #expect(try abs(stage.frame(of: "pushed").minX - 75) < 0.01)
        #expect(try abs(stage.frame(of: "dropped").minY - 30) < 0.01)
    }
}
