import ReliefTesting
import ReliefUI
import SwiftUI
import TestSupport
import Testing

@MainActor
struct SteppingTests {
    /// A range and a step, in whole units of a last decimal digit.
    private struct Scale {
        let lower: Int
        let upper: Int
        let step: Int
        let decimals: Int

        static let samples: [Scale] = {
            var random = SeededGenerator(seed: 14)
            return (0..<150).map { _ in
                let (lower, step) = (
                    Int.random(in: -900...900, using: &random), Int.random(in: 1...99, using: &random)
                )
                return Scale(
                    lower: lower, upper: lower + Int.random(in: 1...30 * step, using: &random), step: step,
                    decimals: Int.random(in: 0...4, using: &random))
            }
        }()

        /// The number as a literal with these digits would be.
        func number<V: BinaryFloatingPoint & LosslessStringConvertible>(_ units: Int, as type: V.Type) throws
            -> V
        {
            try #require(V("\(units)e-\(decimals)"))
        }

        var stops: [Int] { Array(stride(from: lower, to: upper, by: step)) + [upper] }
    }

    private func walk<V: BinaryFloatingPoint & LosslessStringConvertible>(
        _ type: V.Type, over scales: some Sequence<Scale>,
        stepper: (Binding<V>, ClosedRange<V>, V) throws -> (Double) throws -> Void
    ) throws where V.Stride == V {
        for scale in scales {
            let stops = try scale.stops.map { try scale.number($0, as: type) }
            let box = Box(stops[0])
            let step = try stepper(
                box.binding, stops[0]...stops[stops.count - 1], scale.number(scale.step, as: type))
            for direction in [1.0, -1] { for _ in stops { try step(direction) } }
            let expected = Array((stops + stops.dropLast().reversed()).dropFirst())
            #expect(box.writes == expected, "\(scale)")
        }
    }

    @Test func keysVisitEachDecimalStopAndBothEndsAndComeBack() throws {
        func keys<V: BinaryFloatingPoint>(_ value: Binding<V>, _ bounds: ClosedRange<V>, _ step: V)
            -> (Double) -> Void where V.Stride == V
        { { ReliefValue(value, in: bounds, step: step).step(by: $0) } }
        try walk(Double.self, over: Scale.samples, stepper: keys)
        try walk(Float.self, over: Scale.samples, stepper: keys)
    }

    @Test("So does VoiceOver", arguments: ["slider", "dial", "stepper"])
    func voiceOver(kind: String) throws {
        func swipes<V: BinaryFloatingPoint>(_ value: Binding<V>, _ bounds: ClosedRange<V>, _ step: V)
            -> (Double) throws -> Void where V.Stride == V
        {
            let stage = Stage.styled {
                switch kind {
                case "slider": ReliefSlider("A", value: value, in: bounds, step: step)
                case "dial": ReliefDial("A", value: value, in: bounds, step: step)
                default: ReliefStepper("A", value: value, in: bounds, step: step)
                }
            }
            return { try stage.controls[0].adjust($0 > 0 ? .increment : .decrement) }
        }
        let known = [
            Scale(lower: 0, upper: 3, step: 1, decimals: 1),
            Scale(lower: -3, upper: 10, step: 1, decimals: 1),
            Scale(lower: 0, upper: 100, step: 30, decimals: 0),
        ]
        try walk(Double.self, over: known + Scale.samples.prefix(2), stepper: swipes)
        try walk(Float.self, over: known + Scale.samples.suffix(2), stepper: swipes)
    }

    @Test func upNeverLowersAValueAndDownNeverRaisesOne() {
        var random = SeededGenerator(seed: 15)
        for _ in 0..<1_000 {
            let (lower, span) = (
                Double.random(in: -50...50, using: &random), Double.random(in: 0...50, using: &random)
            )
            let start = lower + span * Double.random(in: -0.2...1.2, using: &random)
            let step = Bool.random(using: &random) ? Double.random(in: 0...20, using: &random) : nil
            for direction in [1.0, -1] {
                let box = Box(start)
                ReliefValue(box.binding, in: lower...lower + span, step: step).step(by: direction)
                let canMove = direction > 0 ? start < lower + span : start > lower
                #expect(canMove ? (box.value - start) * direction > 0 : box.writes.isEmpty)
            }
        }
    }

    @Test func stepsThatAreNoDecimalsNeverStick() {
        let box = Box<Float>(0)
        let value = ReliefValue(box.binding, in: 0...100, step: 1 / 3)
        for direction in [1.0, -1] { for _ in 0..<300 { value.step(by: direction) } }
        #expect(box.writes.count == 600 && box.writes[299] == 100 && box.value == 0)
    }

    @Test func aStepperCountsFromItsValueAndTakesBackALastShortStep() throws {
        let (real, whole) = (Box(0.25), Box(9))
        let stage = Stage.styled {
            ReliefStepper("A", value: real.binding, in: 0 ... .infinity, step: 0.1)
            ReliefStepper("B", value: whole.binding, in: 0...10, step: 3)
        }
        for direction in [AccessibilityAdjustmentDirection.increment, .decrement, .decrement] {
            for control in try stage.controls { control.adjust(direction) }
        }
        #expect(real.writes == [0.35, 0.25, 0.15] && whole.writes == [10, 9, 6])
    }

    @Test func everyStepCanBeReachedAndShiftTakesTen() throws {
        let level = Box(250.0)
        let stage = Stage.styled { ReliefSlider("A", value: level.binding, in: 0...1000, step: 1) }
        stage.press(key: .tab)
        for modifiers in [EventModifiers(), .shift, .command] {
            stage.press(key: .rightArrow, modifiers: modifiers)
        }
        try stage.controls[0].adjust(.increment)
        #expect(level.writes == [251, 261, 262])
    }

    @Test func zeroHasNoSignAndDigitsFollowTheLocale() throws {
        let stage = Stage.styled(height: 700) {
            ReliefSlider("A", value: .constant(-0.3), in: -100...100)
            ReliefDial("B", value: .constant(-0.0), in: -1...1, step: 0.1)
            ReliefStepper("C", value: .constant(-1e-17), in: -1...1, step: 0.1)
            ReliefStepper("D", value: .constant(12), in: 0...20).environment(
                \.locale, Locale(identifier: "ar_EG"))
        }
        #expect(try stage.controls.map(\.value) == ["0", "0", "0", "١٢"])
    }
}
