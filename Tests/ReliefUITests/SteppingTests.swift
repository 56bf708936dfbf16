import ReliefTesting
import ReliefUI
import SwiftUI
import Testing

@MainActor
struct SteppingTests {
    @Test(
        "VoiceOver visits each decimal stop and both ends, and comes back",
        arguments: ["slider", "dial", "stepper"])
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
            DecimalScale(lower: 0, upper: 3, step: 1, decimals: 1),
            DecimalScale(lower: -3, upper: 10, step: 1, decimals: 1),
            DecimalScale(lower: 0, upper: 100, step: 30, decimals: 0),
        ]
        for scale in known + DecimalScale.samples.prefix(2) {
            let (visited, expected) = try scale.walk(as: Double.self, with: swipes)
            #expect(visited == expected, "\(scale)")
        }
        for scale in known + DecimalScale.samples.suffix(2) {
            let (visited, expected) = try scale.walk(as: Float.self, with: swipes)
            #expect(visited == expected, "\(scale)")
        }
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
