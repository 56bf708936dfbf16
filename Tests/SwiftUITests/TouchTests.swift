import ReliefTesting
import SwiftUI
import Testing

@MainActor
struct TouchTests {
    private struct Telling: ButtonStyle {
        func makeBody(configuration: Configuration) -> some View {
            configuration.label.frame(width: 60, height: 60).contentShape(Circle())
                .accessibilityValue(configuration.isPressed ? "down" : "up")
        }
    }

    private let log = Log()
    private let center = point(100, 100)
    private var button: some View { Button("B") { log("fired") }.buttonStyle(Telling()) }

    @Test func aButtonFiresOnReleaseNearIt() throws {
        let stage = show { button }
        stage.press(at: center)
        #expect(try stage.accessibilityElement("B").value == "down")
        stage.move(to: point(195, 100))
        #expect(try stage.accessibilityElement("B").value == "up")
        stage.move(to: point(120, 100))
        #expect(log.take() == [])
        stage.release()
        #expect(log.take() == ["fired"])

        stage.drag(from: center, to: point(195, 195))
        stage.tap(at: point(72, 72))
        #expect(log.take() == [])
    }

    @Test func cancellingOrDisablingLetsAButtonUpWithoutFiring() throws {
        let isDisabled = Knob(false)
        let stage = show { button.disabled(isDisabled.value) }
        for interrupt in [stage.cancel, { isDisabled.value = true }] {
            stage.press(at: center)
            #expect(try stage.accessibilityElement("B").value == "down")
            interrupt()
            #expect(try stage.accessibilityElement("B").value == "up")
            stage.release()
        }
        try stage.accessibilityElement("B").activate()
        #expect(log.take() == [])
    }

    @Test func touchesFollowTransforms() {
        let stage = show {
            Box(100, 10).onTapGesture { log("hit") }.rotationEffect(.degrees(90)).scaleEffect(0.5).offset(
                x: 50)
        }
        for miss in [center, point(170, 100), point(150, 130)] { stage.tap(at: miss) }
        #expect(log.take() == [])
        stage.tap(at: point(150, 120))
        #expect(log.take() == ["hit"])
    }

    @Test func onlyWhatIsDrawnAndHittableBlocksATouch() {
        func isBlocked(by cover: some View) -> Bool {
            show { button.overlay { cover } }.tap(at: center)
            return log.take().isEmpty
        }
        #expect(isBlocked(by: Color.red))
        #expect(isBlocked(by: Color.clear.contentShape(Rectangle())))
        #expect(!isBlocked(by: Color.clear))
        #expect(!isBlocked(by: Box(60, 60).opacity(0)))
        #expect(!isBlocked(by: Color.red.hidden()))
        #expect(!isBlocked(by: Color.red.allowsHitTesting(false)))
        #expect(!isBlocked(by: Circle().stroke(.red)))
    }

    @Test func theInnerGestureWinsUnlessToldOtherwise() {
        let tap = TapGesture().onEnded { log("outer") }
        show { button.gesture(tap) }.tap(at: center)
        #expect(log.take() == ["fired"])
        show { button.highPriorityGesture(tap) }.tap(at: center)
        #expect(log.take() == ["outer"])
        show { button.simultaneousGesture(tap) }.tap(at: center)
        #expect(log.take() == ["fired", "outer"])
        show { button.highPriorityGesture(tap, including: .subviews) }.tap(at: center)
        #expect(log.take() == ["fired"])
    }

    @Test func aDoubleTapNeedsTwoQuickTaps() {
        let stage = show { Color.red.onTapGesture(count: 2) { log("twice") } }
        stage.tap(at: center)
        stage.advance(by: 1)
        stage.tap(at: center)
        #expect(log.take() == [])
        stage.tap(at: center)
        #expect(log.take() == ["twice"])
    }

    private struct Draggable: View {
        let log: Log
        @GestureState private var shift = CGSize.zero

        var body: some View {
            Box(40, 40).mark("box").offset(shift).gesture(
                DragGesture().updating($shift) { value, state, _ in state = value.translation }
                    .onEnded { log("\($0.startLocation.x) \($0.location.x)") })
        }
    }

    @Test func aDragStartsAfterItsDistanceAndResetsWhenCancelled() throws {
        let stage = show { Draggable(log: log) }
        stage.press(at: center)
        stage.move(to: point(105, 100))
        #expect(try stage.frame(of: "box").minX == 80)
        stage.move(to: point(130, 100))
        #expect(try stage.frame(of: "box").minX == 110)
        stage.cancel()
        #expect(try stage.frame(of: "box").minX == 80)
        #expect(log.take() == [])

        stage.drag(from: center, to: point(150, 100))
        #expect(log.take() == ["20.0 70.0"])
    }

    @Test func aLongPressEndsOnTheClock() {
        let stage = show {
            Color.red.onLongPressGesture {
                log("long")
            } onPressingChanged: {
                log("\($0)")
            }
        }
        stage.tap(at: center)
        #expect(log.take() == ["true", "false"])
        stage.press(at: center)
        stage.advance(by: 0.4)
        #expect(log.take() == ["true"])
        stage.advance(by: 0.1)
        #expect(log.take() == ["long", "false"])
    }

    private func page(_ top: some View) -> Stage {
        show {
            ScrollView {
                VStack(spacing: 0) {
                    top.frame(height: 100).mark("top")
                    Color.red.frame(height: 300).onTapGesture { log("bottom") }
                }
            }
            .padding(.vertical, 50)
        }
    }

    @Test func aScrollViewClipsAndStopsAtItsEnds() throws {
        let stage = page(Color.blue)
        #expect(try stage.render()[100, 160] == .clear)
        stage.tap(at: point(100, 160))
        #expect(log.take() == [])
        stage.scroll(by: CGSize(width: 0, height: 1000), at: center)
        #expect(try stage.frame(of: "top").minY == -250)
        stage.tap(at: center)
        #expect(log.take() == ["bottom"])
        stage.drag(from: center, to: point(100, 900))
        #expect(try stage.frame(of: "top").minY == 50)
    }

    @Test func aScrollViewTakesAVerticalDragFromAButton() throws {
        let stage = page(button)
        stage.drag(from: center, to: point(100, 60))
        #expect(try stage.frame(of: "top").minY < 25)
        #expect(try stage.accessibilityElement("B").value == "up")
        #expect(log.take() == [])
    }

    @Test func aSidewaysDragKeepsThePageStill() throws {
        let stage = page(Color.blue.gesture(DragGesture(minimumDistance: 20).onEnded { _ in log("drag") }))
        stage.drag(from: center, to: point(180, 80))
        #expect(try stage.frame(of: "top").minY == 50)
        #expect(log.take() == ["drag"])
        stage.drag(from: center, to: point(105, 60))
        #expect(try stage.frame(of: "top").minY < 25)
        #expect(log.take() == [])
    }

    @Test("A drag that starts sooner keeps the page from scrolling", arguments: [0.0, 10, 15])
    func eagerDrag(distance: Double) throws {
        let drag = DragGesture(minimumDistance: distance).onEnded { _ in log("drag") }
        for stage in [page(Color.blue.gesture(drag)), page(Color.blue.simultaneousGesture(drag))] {
            stage.drag(from: center, to: point(100, 60))
            #expect(try stage.frame(of: "top").minY == 50 && log.take() == ["drag"])
        }
    }

    @Test func aScrollViewDelaysAPress() throws {
        let stage = page(button)
        stage.press(at: center)
        #expect(try stage.accessibilityElement("B").value == "up")
        stage.advance(by: 0.2)
        #expect(try stage.accessibilityElement("B").value == "down")
        stage.release()
        stage.tap(at: center)
        #expect(log.take() == ["fired", "fired"] && !stage.isAnimating)
    }

    @Test func aTapFailsWhenHeldAndALongPressLeadsToADrag() {
        let hold = LongPressGesture(minimumDuration: 0.8).sequenced(before: DragGesture(minimumDistance: 0))
            .onEnded { if case .second(true, let drag?) = $0 { log("held at \(drag.location.x)") } }
        let stage = show { Color.red.onTapGesture { log("tap") }.simultaneousGesture(hold) }
        for (seconds, expected) in [(0.7, ["tap"]), (0.78, []), (1, ["held at 100.0"])] {
            stage.press(at: center)
            stage.advance(by: seconds)
            stage.release()
            #expect(log.take() == expected)
        }
    }

    @Test func aButtonRepeatsWhileItIsHeld() {
        let stage = show { button.buttonRepeatBehavior(.enabled) }
        stage.tap(at: center)
        stage.press(at: center)
        stage.advance(by: 0.4)
        #expect(log.take().count == 1)
        stage.advance(by: 0.45)
        stage.release()
        stage.advance(by: 1)
        #expect(log.take().count == 4)
    }

    @Test func hoverIsReportedOnceEachWayEvenUnderAContentShape() {
        let stage = show { Box(50, 50).onHover { log("\($0)") }.contentShape(Circle()) }
        for place in [point(0, 0), center, point(101, 101), nil] { stage.hover(at: place) }
        #expect(log.take() == ["true", "false"])
    }
}
