import ReliefTesting
import SwiftUI
import Testing

@MainActor
struct AnimationTests {
    /// Where a box that moves from 0 to 100 is at each of some times.
    private func places(_ animation: Animation, at times: [Double]) throws -> [CGFloat] {
        let x = Knob(0.0)
        let stage = show(10, 10) {
            Box(10, 10).mark("box").offset(x: x.value).animation(animation, value: x.value)
        }
        _ = try stage.frame(of: "box")
        x.value = 100
        return try zip([0] + times, times).map { before, now in
            stage.advance(by: now - before)
            return try (stage.frame(of: "box").minX * 10).rounded() / 10
        }
    }

    @Test func curvesAreThoseOfCSS() throws {
        #expect(try places(.linear(duration: 1), at: [0, 0.25, 1, 2]) == [0, 25, 100, 100])
        #expect(try places(.easeIn(duration: 1), at: [0.5]) == [31.5])
        #expect(try places(.easeOut(duration: 1), at: [0.5]) == [68.5])
        #expect(try places(.easeInOut(duration: 1), at: [0.25, 0.5]) == [12.9, 50])
    }

    @Test("A spring peaks where a damped oscillator does", arguments: [0.2, 0.5, 0.8])
    func springOvershoots(damping: Double) throws {
        let root = (1 - damping * damping).squareRoot()
        let found = try places(.spring(response: 0.5, dampingFraction: damping), at: [0.25 / root, 10])
        #expect(abs(found[0] - 100 * (1 + exp(-.pi * damping / root))) < 0.1)
        #expect(found[1] == 100)
    }

    @Test("A spring with a mass and a push follows its equation", arguments: [8.0, 40, 90], [-6.0, 0, 25])
    func physicalSpring(damping: Double, velocity: Double) throws {
        var (place, speed, expected) = (0.0, velocity, [Double]())
        for step in 1...40_000 {
            speed += (200 * (1 - place) - damping * speed) / 2 * 1e-5
            place += speed * 1e-5
            if step.isMultiple(of: 10_000) { expected.append(place * 100) }
        }
        let found = try places(
            .interpolatingSpring(mass: 2, stiffness: 200, damping: damping, initialVelocity: velocity),
            at: [0.1, 0.2, 0.3, 0.4, 10])
        #expect(zip(found, expected + [100]).allSatisfy { abs($0 - $1) < 0.1 }, "\(found), \(expected)")
    }

    @Test func delaysSpeedsAndRepeats() throws {
        let second = Animation.linear(duration: 1)
        #expect(try places(second.delay(1), at: [0.5, 1.5]) == [0, 50])
        #expect(try places(.linear(duration: 0).delay(1), at: [0.5, 1]) == [0, 100])
        #expect(try places(second.delay(1).speed(2), at: [0.5, 0.75]) == [0, 50])
        #expect(try places(second.repeatCount(3), at: [1.25, 2.25, 3.25]) == [75, 25, 100])
        #expect(try places(second.repeatForever(autoreverses: false), at: [1000.25]) == [25])
        #expect(try places(second.repeatForever(autoreverses: false).delay(1), at: [2.5]) == [50])
        #expect(try places(second.delay(1).repeatForever(autoreverses: false), at: [2.5, 3.5]) == [0, 50])
    }

    @Test func aNewTargetIsApproachedFromWhatShows() throws {
        let width = Knob(100.0)
        let stage = show { Box(width.value, 10).mark("box") }
        _ = try stage.render()
        withAnimation(.linear(duration: 1)) { width.value = 200 }
        stage.advance(by: 0.5)
        #expect(try [stage.render()[23, 100], stage.render()[26, 100]] == [.clear, .systemRed])
        withAnimation(.linear(duration: 1)) { width.value = 50 }
        stage.advance(by: 0.5)
        #expect(try abs(stage.frame(of: "box").width - 100) < 0.01)
        stage.advance(by: 0.5)
        #expect(!stage.isAnimating)
    }

    @Test func onlyTheWatchedValueAnimatesAndAnInnerNilWins() throws {
        let (watched, other) = (Knob(0.0), Knob(0.0))
        let stage = show(10, 20) {
            VStack(spacing: 0) {
                Box(10, 10).mark("free").offset(x: watched.value + other.value)
                Box(10, 10).mark("held").offset(x: watched.value).transaction { $0.animation = nil }
            }
            .animation(.linear, value: watched.value)
        }
        _ = try stage.render()
        other.value = 5
        #expect(try stage.frame(of: "free").minX == 5)
        watched.value = 20
        #expect(try [stage.frame(of: "free").minX, stage.frame(of: "held").minX] == [5, 20])
    }

    private struct Bar: Shape {
        var animatableData: CGFloat

        func path(in bounds: CGRect) -> Path { Path(SwiftUITests.rect(0, 0, animatableData, bounds.height)) }
    }

    private struct Number: View, Animatable {
        nonisolated var animatableData: Double

        var body: some View { Text("\(animatableData, specifier: "%.0f")") }
    }

    private struct Spoken: ViewModifier, Animatable {
        nonisolated var animatableData: Double

        func body(content: Content) -> some View {
            content.accessibilityValue("\(animatableData, specifier: "%.0f")")
        }
    }

    private struct Animatables: View {
        let value: Knob<Double>

        @available(*, deprecated) var body: some View {
            VStack(spacing: 0) {
                Bar(animatableData: value.value).frame(height: 10)
                Color(white: value.value / 100).frame(height: 10)
                Number(animatableData: value.value).modifier(Spoken(animatableData: 2 * value.value))
                Spacer()
            }
            .animation(.linear(duration: 1))
        }
    }

    @Test func shapesColorsViewsAndModifiersInterpolate() throws {
        let value = Knob(0.0)
        let stage = show { Animatables(value: value) }
        _ = try stage.render()
        value.value = 100
        for _ in 0..<4 { stage.advance(by: 0.1) }

        let picture = try stage.render()
        #expect([picture[39, 5], picture[40, 5]] == [.black, .clear])
        #expect(picture[5, 15].red == 102)
        #expect(try stage.accessibilityElement("40").value == "80")
    }

    @Test func aRepeatStartedOnAppearStopsWithItsView() throws {
        struct Pulse: View {
            @State private var isUp = false

            var body: some View {
                Color.black.opacity(isUp ? 1 : 0).onAppear {
                    withAnimation(.linear(duration: 1).repeatForever()) { isUp = true }
                }
            }
        }
        let isShown = Knob(true)
        let stage = show(1, 1) { if isShown.value { Pulse() } }
        stage.advance(by: 7.8)
        #expect(try stage.render()[0, 0].alpha == 51)
        isShown.value = false
        #expect(!stage.isAnimating)
    }

    @Test func timelinesFollowTheVirtualClock() throws {
        let isPaused = Knob(false)
        var (ticks, frames) = (Set<Date>(), [Date]())
        let stage = show {
            TimelineView(.periodic(from: .now, by: 1)) { context in
                let _ = ticks.insert(context.date)
            }
            TimelineView(.animation(paused: isPaused.value)) { context in
                let _ = frames.append(context.date)
            }
        }
        for _ in 0..<10 { stage.advance(by: 0.25) }
        #expect(ticks.count == 3)
        #expect(try abs(#require(frames.last).timeIntervalSince(frames[0]) - 2.5) < 1e-3)

        isPaused.value = true
        stage.advance(by: 1)
        #expect(try abs(#require(frames.last).timeIntervalSince(frames[0]) - 2.5) < 1e-3)
        #expect(try abs(#require(stage.host.nextChange) - 4) < 1e-3)
    }
}
