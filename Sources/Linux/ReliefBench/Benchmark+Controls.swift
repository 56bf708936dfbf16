import CMalloc
import ReliefTesting
import ReliefUI
import SwiftUI

extension Benchmark {
    /// A cold frame of 100 controls and of 1,000, all of them on screen and drawn, at 1x.
    static let controls: Benchmark = .init(name: "controls") {
        @MainActor func drawnStage(of count: Int) throws -> Stage {
            let stage = Stage(size: CGSize(width: 2_000, height: count / 10 * 90), scale: 1) {
                Panel(count: count)
            }
            _ = try stage.render()
            return stage
        }
        @MainActor func megabytes(of count: Int) throws -> Double {
            let before = allocatedBytes()
            return try withExtendedLifetime(drawnStage(of: count)) { Double(allocatedBytes() - before) / 1e6 }
        }
        // The two sizes take turns at equal work, so that a busy machine slows both alike.
        let turns = try Timing.samples(runs: 2 * Timing.runs) { run in
            let isSmall = (run + Timing.warmUps).isMultiple(of: 2)
            for _ in 0..<(isSmall ? 10 : 1) { _ = try drawnStage(of: isSmall ? 100 : 1_000) }
        }
        func median(from first: Int) -> Double {
            stride(from: first, to: turns.count, by: 2).map { turns[$0] }.percentile(50)
        }
        let few = try (milliseconds: median(from: 0) / 10, megabytes: megabytes(of: 100))
        let many = try (milliseconds: median(from: 1), megabytes: megabytes(of: 1_000))
        return [
            Row(
                work: "100 controls, cold Stage at 1x", milliseconds: few.milliseconds,
                remark: String(format: "%.1f MB", few.megabytes)),
            Row(
                work: "1,000 controls", milliseconds: many.milliseconds,
                remark: String(
                    format: "%.1f MB: %.1f times the time, %.1f times the memory", many.megabytes,
                    many.milliseconds / few.milliseconds, many.megabytes / few.megabytes)),
        ]
    }
}

private func allocatedBytes() -> Int {
    let heap = mallinfo2()
    return heap.uordblks + heap.hblkhd
}

/// Buttons, switches, sliders, steppers and progress bars in turn, ten to a row.
private struct Panel: View {
    let count: Int

    var body: some View {
        VStack(spacing: 0) {
            ForEach(0..<count / 10, id: \.self) { row in
                HStack(spacing: 0) {
                    ForEach(0..<10) {
                        control(row * 10 + $0).padding(.horizontal, 8).frame(width: 200, height: 90)
                    }
                }
            }
        }
        .reliefStyle()
    }

    @ViewBuilder
    private func control(_ index: Int) -> some View {
        switch index % 5 {
        case 0: Button("Go \(index)") {}
        case 1: Toggle("Lamp \(index)", isOn: .constant(index.isMultiple(of: 2)))
        case 2: ReliefSlider("Level \(index)", value: .constant(Double(index % 100)), in: 0...100)
        case 3: ReliefStepper("N", value: .constant(index % 9), in: 0...9)
        default: ProgressView("Task \(index)", value: Double(index % 100), total: 100)
        }
    }
}
