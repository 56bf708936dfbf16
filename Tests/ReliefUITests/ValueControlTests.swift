import ReliefTesting
import ReliefUI
import SwiftUI
import Testing

@MainActor
struct ValueControlTests {
    /// The point on a slider's track for a share of its travel, from the left.
    private func track(_ stage: Stage, _ share: CGFloat) throws -> CGPoint {
        let frame = try stage.subject
        return CGPoint(x: frame.minX + 14 + (frame.width - 28) * share, y: frame.maxY - 22)
    }

    private func ring(_ stage: Stage, degrees: Double) throws -> CGPoint {
        try stage.subject.center.moved(105 * sin(degrees * .pi / 180), -105 * cos(degrees * .pi / 180))
    }

    @Test("A slider's thumb follows the finger", arguments: LayoutDirection.allCases)
    func sliderDrag(direction: LayoutDirection) throws {
        let (level, edits) = (Box(50.0), Box<[Bool]>([]))
        let stage = Stage.styled {
            ReliefSlider("Level", value: level.binding, in: 0...100, step: 1) { edits.value.append($0) }
        }
        stage.settings.layoutDirection = direction
        stage.drag(through: try [0.5, 0.6, 0.8].map { try track(stage, $0) })
        #expect(level.value == (direction == .leftToRight ? 80 : 20))
        #expect(edits.value == [true, false] && stage.haptics.contains(.selection))
        stage.advance(by: 1)
        #expect(try stage.color(at: track(stage, 0.8).moved(0, -9)).srgb.lightness > 93)

        stage.tap(at: try track(stage, 0.25))
        #expect(
            level.value == (direction == .leftToRight ? 25 : 75) && edits.value == [true, false, true, false])
        stage.press(key: .tab)
        stage.press(key: .rightArrow)
        #expect(level.value == (direction == .leftToRight ? 26 : 74))
    }

    @Test func aSliderInAScrollViewTakesASidewaysDragAndEndsItWhenCancelled() throws {
        let (level, edits) = (Box(0.5), Box<[Bool]>([]))
        let stage = Stage.styled {
            ScrollView {
                ReliefSlider("Level", value: level.binding) { edits.value.append($0) }.padding(.bottom, 900)
            }
        }
        let frame = try stage.controls[0].frame
        stage.press(at: CGPoint(x: frame.midX, y: frame.maxY - 22))
        stage.move(to: CGPoint(x: frame.midX + 30, y: frame.maxY - 22))
        stage.move(to: CGPoint(x: frame.maxX + 10, y: frame.maxY - 90))
        stage.cancel()
        #expect(try level.value == 1 && edits.value == [true, false] && stage.controls[0].frame == frame)
    }

    @Test func aSliderIgnoresADragUntilItRunsAlongTheTrack() throws {
        let (level, edits) = (Box(50.0), Box<[Bool]>([]))
        let stage = Stage.styled {
            ReliefSlider("Level", value: level.binding, in: 0...100, step: 1) { edits.value.append($0) }
        }
        let start = try track(stage, 0.2)
        stage.drag(through: [start, start.moved(4, -30), start.moved(10, -80)])
        #expect(level.writes.isEmpty && edits.value.isEmpty)
        stage.drag(through: [start, start.moved(4, -30), try track(stage, 0.8).moved(0, -30)])
        #expect(level.writes == [80] && edits.value == [true, false])
    }

    @Test func aRowsLabelKeepsItsStateWhenTheRowStacks() throws {
        let appearances = Box(0)
        let stage = Stage.styled {
            ReliefStepper(value: .constant(1), in: 0...3) {
                Text("Guests").background { Color.clear.onAppear { appearances.value += 1 } }
            }
        }
        _ = try stage.still()
        let before = appearances.value
        stage.settings.dynamicTypeSize = .accessibility5
        _ = try stage.still()
        #expect(before > 0 && appearances.value == before)
    }

    @Test func aSliderSpeaksItsUnitAndStepsTidily() throws {
        let degrees = Box<Float>(21)
        let plain = Stage.styled { ReliefSlider("Heat", value: degrees.binding, in: 16...30, step: 0.5) }
        try plain.controls[0].adjust(.increment)
        #expect(try plain.speech == ["Heat: 21.5 false"])

        let share = Box(0.0)
        let stage = Stage.styled {
            ReliefSlider("Mix", value: share.binding, step: 0.1).valueLabel {
                Text("\($0, format: .number) parts")
            }
        }
        stage.press(key: .tab)
        for _ in 0..<3 { stage.press(key: .upArrow) }
        #expect(try share.value == 0.3 && stage.controls[0].value == "0.3 parts")
        stage.press(key: .end)
        stage.press(key: .upArrow)
        stage.press(key: .home)
        #expect(share.writes.suffix(2) == [1, 0])
    }

    @Test func rangeThumbsMoveApartAndNeverCross() throws {
        let range = Box(20.0...60.0)
        let stage = Stage.styled { ReliefRangeSlider("Price", range: range.binding, in: 0...100, step: 1) }
        #expect(try stage.speech == ["Price, Minimum: 20 false", "Price, Maximum: 60 false"])
        stage.drag(through: try [0.6, 0.9].map { try track(stage, $0) })
        #expect(range.value == 20...90)
        stage.drag(through: try [0.2, 0.5, 1].map { try track(stage, $0) })
        #expect(range.value == 90...90)
        try stage.controls[0].adjust(.increment)
        #expect(range.value == 90...90)
        stage.drag(through: try [0.9, 0.7].map { try track(stage, $0) })
        #expect(range.value == 70...90)
    }

    @Test(
        "A dial turns clockwise in any language, and does not jump across its gap",
        arguments: LayoutDirection.allCases)
    func dial(direction: LayoutDirection) throws {
        let degrees = Box(18.0)
        let stage = Stage.styled {
            ReliefDial("Heat", value: degrees.binding, in: 16...30, step: 0.5).frame(width: 240)
        }
        stage.settings.layoutDirection = direction
        try stage.tap("subject")
        #expect(degrees.writes.isEmpty)
        stage.tap(at: try ring(stage, degrees: 0))
        #expect(degrees.value == 23)
        stage.drag(through: try [0, 60, 120, 170, 200, 230].map { try ring(stage, degrees: $0) })
        #expect(degrees.value == 30 && degrees.writes == degrees.writes.sorted())
    }

    @Test func aDialsThumbCanBeDraggedUpInsideAScrollView() throws {
        let value = Box(1.0)
        let stage = Stage.styled {
            ScrollView {
                ReliefDial("Heat", value: value.binding, in: 0...6, step: 1).frame(width: 240).padding(
                    .bottom, 900)
            }
        }
        let frame = try stage.controls[0].frame
        stage.drag(through: [
            frame.center.moved(-105, 0), frame.center.moved(-105, -20), frame.center.moved(-80, -80),
        ])
        #expect(try value.value == 2 && stage.controls[0].frame == frame)
    }

    @Test func minusAndPlusAreButtonsOfTheirOwnThatStopAtTheEnds() throws {
        let count = Box(2)
        let stage = Stage.styled {
            ReliefStepper("Guests", value: count.binding, in: 1...3).buttonStyle(.prominent)
        }
        let frame = try stage.subject
        let (minus, plus) = (
            CGPoint(x: frame.maxX - 112, y: frame.midY), CGPoint(x: frame.maxX - 24, y: frame.midY)
        )
        for point in [plus, plus, minus, minus, minus, CGPoint(x: frame.minX + 20, y: frame.midY)] {
            stage.tap(at: point)
        }
        #expect(try count.writes == [3, 2, 1] && stage.speech == ["Guests: 1 false"])
    }

    @Test func aStepperNeverOverflows() throws {
        let (large, small) = (Box(Int.max - 1), Box<UInt8>(1))
        let stage = Stage.styled {
            ReliefStepper("Large", value: large.binding, in: .min ... .max, step: 5)
            ReliefStepper("Small", value: small.binding, in: 0...255, step: 1000)
        }
        for control in try stage.controls {
            control.adjust(.increment)
            control.adjust(.decrement)
        }
        #expect(large.writes == [.max, .max - 5] && small.writes == [255, 0])
    }

    @Test func aRatingFillsUpToTheTapAndAnimates() throws {
        let stars = Box(0)
        let stage = Stage.styled { ReliefRating("Effort", value: stars.binding) }
        try stage.tap("subject")
        #expect(try stars.value == 3 && stage.isAnimating && stage.speech == ["Effort: 3 of 5 false"])
        stage.advance(by: 3)
        let frame = try stage.subject
        let centers = try (0..<5).map {
            try stage.color(at: CGPoint(x: frame.minX + 25 + 58 * CGFloat($0), y: frame.midY))
        }
        #expect(
            centers.map { $0 == Theme.standard.palette(for: .light).accentText } == [
                true, true, true, false, false,
            ])
    }

    nonisolated static let oddCases: [(Double, ClosedRange<Double>, Double)] = [
        (.nan, 0...1, 0.1), (9, 0...1, 0.1), (-.infinity, 0...1, 0), (5, 5...5, 1), (0.5, 0...1, 0),
        (0.5, 0...1, -1),
        (0.5, 0...1, .nan), (0, -.infinity ... .infinity, 1), (0.5, 0...1, .leastNonzeroMagnitude),
        (0.5, 0...1, 1e300),
        (0, -.greatestFiniteMagnitude ... .greatestFiniteMagnitude, 1),
    ]

    @Test("Odd values, ranges and steps never crash, and never write unasked", arguments: oddCases)
    func oddInput(value: Double, bounds: ClosedRange<Double>, step: Double) throws {
        let (number, range, count) = (Box(value), Box(3.0...4.0), Box(Int.min))
        let controls = Live {
            ReliefSlider("A", value: number.binding, in: bounds, step: step)
            ReliefDial("B", value: number.binding, in: bounds, step: step).frame(width: 160)
            ReliefStepper("C", value: number.binding, in: bounds, step: step)
            ReliefRangeSlider("D", range: range.binding, in: bounds, step: step)
            ReliefRating("E", value: count.binding, maximum: step > 0 ? .max : -1)
            ReliefSegmentedPicker("F", selection: count.binding, options: [Int]()) { Text("\($0)") }
            ReliefRadioGroup("G", selection: count.binding, options: [1, 1]) { Text("\($0)") }
            ReliefHeader("H", page: count.binding, count: step > 0 ? 2 : -1)
            ProgressView(value: value, total: step)
            Gauge(value: value, in: bounds) { Text("I") }
        }
        let stage = Stage.styled(height: 1600) { controls }
        for other in [stage, Stage.styled { VStack { controls }.frame(width: 0, height: 0) }] {
            _ = try other.still()
        }
        #expect(number.writes.isEmpty && range.writes.isEmpty && count.writes.isEmpty)

        for control in try stage.controls {
            control.adjust(.increment)
            control.adjust(.decrement)
            stage.drag(through: [control.frame.grip, control.frame.grip.moved(40, 0)])
        }
        #expect(number.writes.allSatisfy(bounds.contains))
        if bounds == 0...1 { #expect(!number.writes.isEmpty) }
    }
}
