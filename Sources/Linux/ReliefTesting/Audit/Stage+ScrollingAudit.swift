import DisplayList
import SwiftUI

/// What a mark shows, and where it would be with nothing scrolled or pinned. It is the same at every position.
struct Spot: Hashable {
    private let content: String
    private let measures: [CGFloat]

    init(_ mark: Mark, size: CGSize = .zero, shifts: [Int: CGSize]) {
        let origin = mark.setting.tags.compactMap { shifts[$0] }.reduce(mark.bounds.origin) {
            CGPoint(x: $0.x - $1.width, y: $0.y - $1.height)
        }
        content = mark.content
        // Layout favors round fractions, which must not lie where an error in the last digit tips the rounding.
        measures = [origin.x, origin.y, size.width, size.height].map { ($0 + 0.0137).rounded(.down) }
    }
}

// Lazy rows are drawn only while they are in sight, so the stage itself is scrolled.
extension Stage {
    func scrollingAuditReport() throws -> AuditReport {
        // A first round without pictures refuses endless content early, and lets the rows find their places.
        var count: CGFloat = 0
        try visitPositions { _, _ in
            count += 1
            try Drawing.check(count: count)
        }

        var (texts, firsts) = ([TextCheck](), [Spot: (Int, Int)]())
        var verdicts = ControlVerdicts(isAllRound: settings.increasedContrast)
        count = 0
        try visitPositions { output, drawing in
            count += 1
            try Drawing.check(count: count)
            var shifts = output.pinnedShifts
            for (tag, setting) in drawing.scrollers {
                shifts[tag] = output.scrollers.first { $0.tag == tag }.map {
                    let moved = CGPoint(x: $0.shift.width, y: $0.shift.height).applying(
                        setting.transform.linear)
                    return CGSize(width: moved.x, height: moved.y)
                }
            }
            var text = TextCheck(drawing, output: output)
            for tile in try drawing.tiles() { try text.measure(drawing, in: tile) }
            text.merge(into: &texts, firsts: &firsts) { Spot($0, shifts: shifts) }
            try verdicts.judge(ControlFinder(output, drawing: drawing).controls, in: drawing, shifts: shifts)
        }

        var report = AuditReport()
        for text in texts { try text.add(to: &report) }
        verdicts.add(to: &report)
        return report
    }

    /// Pages through each scroll view in sight by half its size, and through those inside it at each stop.
    private func visitPositions(inside outer: Scroller? = nil, _ look: (Output, Drawing) throws -> Void)
        throws
    {
        let output = try completeOutput()
        let drawing = drawing(of: output)
        let inner = drawing.scrollers.filter {
            $0.setting.scroller == outer?.tag && !$0.setting.window.isEmpty
        }
        .compactMap { tag, setting in
            output.scrollers.first { $0.tag == tag }.map {
                ($0, setting.reach.applying(setting.transform.inverted()).size)
            }
        }
        if inner.isEmpty { try look(output, drawing) }
        for (scroller, window) in inner {
            guard scroller.isEnabled else {
                try visitPositions(inside: scroller, look)
                continue
            }
            let step = CGSize(width: max(8, window.width / 2), height: max(8, window.height / 2))
            try Drawing.check(
                count: (scroller.range.width / step.width + 1) * (scroller.range.height / step.height + 1))
            let original = scroller.offset
            defer { scroller.offset = original }
            // The range is read anew at each stop, because it is a guess until all the rows have been seen.
            var next = CGSize.zero
            while true {
                scroller.offset = next
                try visitPositions(inside: scroller, look)
                if next.width < scroller.range.width {
                    next.width += step.width
                } else if next.height < scroller.range.height {
                    next = CGSize(width: 0, height: next.height + step.height)
                } else {
                    break
                }
            }
        }
    }
}

/// The controls of several scroll positions, each judged where it shows best.
@MainActor
private struct ControlVerdicts {
    let isAllRound: Bool
    private var places: [AnyHashable: Int] = [:]
    private var verdicts: [(isWhole: Bool, report: AuditReport)] = []

    init(isAllRound: Bool) {
        self.isAllRound = isAllRound
    }

    mutating func judge(_ controls: [Control], in drawing: Drawing, shifts: [Int: CGSize]) throws {
        for control in controls where !control.isKey {
            let spot = control.marks.first.map {
                AnyHashable(Spot($0, size: control.frame.size, shifts: shifts))
            }
            let key = spot ?? AnyHashable(control.name)
            let known = places[key].map { verdicts[$0] }
            if let known, known.isWhole, known.report.findings.isEmpty { continue }

            let keys = controls.filter { $0.isKey && $0.nodes.first?.tag == control.nodes.first?.tag }
            var edges = EdgeCheck([control] + keys, in: drawing, isAllRound: isAllRound)
            for tile in try drawing.tiles() { try edges.measure(drawing, in: tile) }
            var report = AuditReport()
            try edges.add(to: &report)
            report.findings += control.findings

            let isWhole = control.marks.allSatisfy { $0.setting.window.outset(by: 0.5).encloses($0.bounds) }
            guard let place = places[key], let known else {
                places[key] = verdicts.count
                verdicts.append((isWhole, report))
                continue
            }
            let isClearer = report.lowestEdgeRatio ?? 0 > known.report.lowestEdgeRatio ?? 0
            if isWhole == known.isWhole ? isClearer : isWhole { verdicts[place] = (isWhole, report) }
        }
    }

    func add(to report: inout AuditReport) {
        report.findings += verdicts.flatMap(\.report.findings)
        report.elementCount += verdicts.count
        report.lowestEdgeRatio = verdicts.compactMap(\.report.lowestEdgeRatio).min()
    }
}
