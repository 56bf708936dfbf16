import ReliefUI
import SwiftUI
import TestSupport
import Testing
import ValueSupport

@MainActor
struct ReliefValueTests {
    @Test func keysVisitEachDecimalStopAndBothEndsAndComeBack() throws {
        func keys<V: BinaryFloatingPoint>(_ value: Binding<V>, _ bounds: ClosedRange<V>, _ step: V)
            -> (Double) -> Void where V.Stride == V
        { { ReliefValue(value, in: bounds, step: step).step(by: $0) } }
        for scale in DecimalScale.samples {
            let (visited, expected) = try scale.walk(as: Double.self, with: keys)
            #expect(visited == expected, "\(scale)")
        }
        for scale in DecimalScale.samples {
            let (visited, expected) = try scale.walk(as: Float.self, with: keys)
            #expect(visited == expected, "\(scale)")
        }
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
}
