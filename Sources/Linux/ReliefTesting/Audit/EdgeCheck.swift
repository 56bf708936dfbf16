import DisplayList
import Foundation
import ReliefCore

/// Checks that the outline of each enabled control has enough contrast with its background.
@MainActor
struct EdgeCheck {
    private let drawing: Drawing
    private let controls: [Control]
    private let isAllRound: Bool
    private var boundaries: [[Boundary]]

    init(_ controls: [Control], in drawing: Drawing, isAllRound: Bool) {
        (self.controls, self.drawing, self.isAllRound) = (controls.filter(\.isEnabled), drawing, isAllRound)
        boundaries = self.controls.map(Boundary.all)
    }

    mutating func measure(_ page: Drawing, in tile: CGRect) throws {
        let area: CGRect = boundaries.joined().reduce(.null) { area, boundary in
            let mark = page.marks[boundary.mark.index]
            return area.union(mark.bounds.intersection(mark.setting.window).intersection(tile))
        }
        guard !area.isEmpty else { return }
        // Glyphs are left out, so that a label touching an outline is not mistaken for a border.
        let picture = try Picture(
            page.items { $0.isGlyph ? nil : $0.item },
            in: area.outset(by: Boundary.margin + 1).intersection(page.screen))
        for control in boundaries.indices {
            for index in boundaries[control].indices {
                boundaries[control][index].measure(in: picture, drawing: page, tile: tile)
            }
        }
    }

    func add(to report: inout AuditReport) throws {
        var reported: Set<Int> = []
        for (control, boundaries) in zip(controls, boundaries) {
            let best = boundaries.compactMap { $0.ratio(isAllRound: isAllRound) }.max()
            guard let ratio = best ?? (boundaries.isEmpty && isBlank(control) ? 1 : nil) else {
                continue
            }
            if ratio < Contrast.graphics {
                // A control and the buttons inside it make one finding.
                let tag = control.nodes.first?.tag
                guard try !isCovered(control), tag.map({ reported.insert($0).inserted }) != false else {
                    continue
                }
                report.findings.append(.faintEdge(control.name, ratio: ratio, isAllRound: isAllRound))
            }
            report.lowestEdgeRatio = min(report.lowestEdgeRatio ?? .infinity, ratio)
        }
    }

    /// Whether nothing at all shows where the control is: no label, and nothing that it is laid over.
    private func isBlank(_ control: Control) -> Bool {
        let frame = control.frame
        guard !control.isKey, frame.overlaps(control.nodes.first?.reach ?? drawing.screen) else {
            return false
        }
        return !drawing.marks.contains { mark in
            guard mark.isMeantToShow, mark.bounds.overlaps(frame) else { return false }
            let isOwn = control.marks.contains { $0.index == mark.index }
            return mark.isGlyph || !(isOwn || mark.bounds.outset(by: 1).encloses(frame))
        }
    }

    /// Whether the control lies wholly behind something opaque, such as a sheet.
    private func isCovered(_ control: Control) throws -> Bool {
        let shapes = control.marks.filter { !$0.isGlyph }
        let area = shapes.reduce(CGRect.null) { $0.union($1.bounds) }.intersection(drawing.screen)
        guard !area.isEmpty, area.area < 2e6, shapes.allSatisfy({ $0.setting.scroller == nil }) else {
            return false
        }
        let exposure = try Exposure(of: Set(shapes.map(\.index)), in: drawing, area: area) {
            $0.isGlyph ? nil : $0.item
        }
        return !exposure.showsAnywhere
    }
}
