import DisplayList
import Raster
import ReliefCore
import SwiftUI

/// Checks the contrast of text and symbols, and whether text is cut off.
///
/// Anti-aliasing blends a glyph's edge with its background, so glyphs are never sampled. One picture has no
/// glyphs, one has boxes of the same paint in their place, and a third shows which pixels the glyphs cover.
@MainActor
struct TextCheck {
    /// The measurements of one text or symbol at one scroll position.
    private struct Reading {
        var worst: ColorPair?
        var inkCount: Int = 0
        var hiddenCount: Int = 0
        /// Whether all of it was in view.
        let isWhole: Bool
        /// Whether it was passing under something that does not scroll with it.
        let isVeiled: Bool
    }

    private var letterings: [Lettering]
    /// The glyph marks to draw: readable ones, and glows that count as background.
    private let drawnGlyphs: Set<Int>
    private let disabledTags: Set<Int>
    private let spokenTags: Set<Int>
    private let fields: [AccessibilityNode]
    private var readings: [[Reading]]

    init(_ drawing: Drawing, output: Output) {
        let nodes = output.accessibility.flatMap(\.leaves)
        letterings = Lettering.all(in: drawing).filter { !$0.front.isInside(output.coveredTags) }
        drawnGlyphs = Set(
            letterings.flatMap(\.copies).map(\.index) + Lettering.halos(of: letterings, in: drawing))
        disabledTags = output.disabledTags
        spokenTags = Set(nodes.map(\.tag))
        fields = nodes.filter(\.isTextField)
        readings = letterings.map { _ in [] }
    }

    mutating func measure(_ drawing: Drawing, in tile: CGRect) throws {
        // Boxes that overlap would hide each other, so they go in different pictures.
        var batches: [[(place: Int, lettering: Lettering)]] = []
        for place in letterings.indices {
            let lettering = letterings[place].moved(to: drawing)
            guard lettering.front.bounds.overlaps(lettering.front.setting.window.intersection(tile)) else {
                continue
            }
            let free = batches.firstIndex { !$0.contains { $0.lettering.overlaps(lettering) } }
            if free == nil { batches.append([]) }
            batches[free ?? batches.count - 1].append((place, lettering))
        }
        for batch in batches {
            let found = try read(batch.map(\.lettering), in: drawing, tile: tile)
            for (entry, reading) in zip(batch, found) { readings[entry.place].append(reading) }
        }
    }

    /// Hands the readings of each text that was seen at an earlier scroll position to the check that saw it first.
    mutating func merge(
        into earlier: inout [TextCheck], firsts: inout [Spot: (Int, Int)], spot: (Mark) -> Spot
    ) {
        let all = zip(letterings, readings)
        (letterings, readings) = ([], [])
        for (lettering, own) in all {
            if let (check, place) = firsts[spot(lettering.front)], check < earlier.count {
                earlier[check].readings[place] += own
            } else {
                firsts[spot(lettering.front)] = (earlier.count, letterings.count)
                letterings.append(lettering)
                readings.append(own)
            }
        }
        earlier.append(self)
    }

    func add(to report: inout AuditReport) throws {
        for (lettering, readings) in zip(letterings, readings) {
            let isSeen = readings.contains { $0.inkCount > $0.hiddenCount }
            // Skip text that is out of view and not read by VoiceOver, and text that is wholly covered.
            guard isSeen || (readings.isEmpty && lettering.front.isInside(spokenTags)) else { continue }
            report.elementCount += 1
            if !lettering.front.isInside(disabledTags), let worst = Self.contrast(in: readings) {
                report.lowestTextRatio = min(report.lowestTextRatio ?? .infinity, worst.ratio)
                if worst.ratio < Contrast.text { report.findings.append(.faintText(lettering.name, worst)) }
            }
            if let finding = try cutOff(lettering, readings) { report.findings.append(finding) }
        }
    }

    private func read(_ batch: [Lettering], in drawing: Drawing, tile: CGRect) throws -> [Reading] {
        let area = batch.reduce(CGRect.null) { $0.union($1.front.bounds) }.intersection(tile).outset(by: 1)
        let own = Set(batch.flatMap(\.copies).map(\.index))
        func others(_ mark: Mark) -> DrawItem? {
            !mark.isGlyph || drawnGlyphs.contains(mark.index) ? mark.item : nil
        }
        func box(_ mark: Mark) -> DrawItem? { mark.item.paint.map { .shape(mark.item.area(), $0) } }
        let ink = try Picture(batch.map(\.innerInk), in: area)
        let grounds = try Picture(
            drawing.items { own.contains($0.index) ? nil : others($0) }, in: area
        )
        .bitmap
        let boxes = try Picture(
            drawing.items { own.contains($0.index) ? box($0) : others($0) }, in: area
        )
        .bitmap

        func read(_ mark: Mark, exposure: Exposure?) -> Reading {
            let window = mark.setting.window.intersection(tile)
            var reading = Reading(
                isWhole: window.outset(by: 0.5).encloses(mark.bounds), isVeiled: drawing.veils(mark))
            var last: (ink: Pixel, ground: Pixel) = (.clear, .clear)
            ink.forEachInkedPixel(in: mark.bounds.intersection(window)) { x, y in
                reading.inkCount += 1
                if exposure?.shows(x, y) == false {
                    reading.hiddenCount += 1
                    return
                }
                let colors: (ink: Pixel, ground: Pixel) = (boxes[x, y], grounds[x, y])
                guard colors != last, exposure?.showsFully(x, y) != false else { return }
                last = colors
                let pair = ColorPair(ink: colors.ink, ground: colors.ground)
                if pair.ratio < reading.worst?.ratio ?? .infinity { reading.worst = pair }
            }
            return reading
        }

        // Covered text measures 1:1, so only a failure needs the two pictures that tell covered from faint.
        let first = batch.map { read($0.front, exposure: nil) }
        let isSettled = zip(batch, first).allSatisfy { lettering, reading in
            let ratio = reading.worst?.ratio ?? .infinity
            return lettering.front.isInside(disabledTags) ? ratio > 1 : ratio >= Contrast.text
        }
        if isSettled { return first }
        let exposure = try Exposure(of: own, in: drawing, area: area, others: others)
        return batch.map { read($0.front, exposure: exposure) }
    }

    /// The worst contrast while nothing overlays the text. If something always does, the best contrast found.
    private static func contrast(in readings: [Reading]) -> ColorPair? {
        let whole = readings.filter(\.isWhole)
        guard (whole.isEmpty ? readings : whole).contains(where: { !$0.isVeiled }) else {
            return (whole.isEmpty ? readings : whole).compactMap(\.worst).max { $0.ratio < $1.ratio }
        }
        return readings.filter { !$0.isVeiled }.compactMap(\.worst).min { $0.ratio < $1.ratio }
    }

    private func cutOff(_ lettering: Lettering, _ readings: [Reading]) throws -> Finding? {
        let mark = lettering.front
        guard let block = mark.block else { return nil }
        let metrics = Typesetter.shared.metrics(of: block)
        if metrics.isTruncated {
            var free = block
            free.maxLines = nil
            let wanted = max(Typesetter.shared.metrics(of: free).lineCount, metrics.lineCount + 1)
            return .truncatedText(lettering.name, lines: metrics.lineCount, of: wanted)
        }
        // The text of a field scrolls with the caret, which is drawn over it.
        guard !fields.contains(where: { mark.setting.tags.contains($0.tag) && $0.frame.overlaps($0.reach) })
        else { return nil }

        // The number of pixels that may be hidden: about the dot of an i.
        let slack: Double = 0.008 * pow(mark.size * Picture.scale, 2)
        if let share = try shareInReach(of: lettering, slack: slack) {
            return .hiddenText(lettering.name, share: share)
        }
        let counted = mark.setting.scroller == nil ? readings : readings.filter(\.isWhole)
        let hidden = counted.filter { Double($0.hiddenCount) > slack }
        guard mark.setting.scroller == nil || hidden.count == counted.count,
            let share = hidden.map({ 1 - Double($0.hiddenCount) / Double($0.inkCount) }).max()
        else { return nil }
        return .hiddenText(lettering.name, share: share)
    }

    /// The fraction of the glyphs' pixels that scrolling can bring into view, or `nil` if all of them.
    private func shareInReach(of lettering: Lettering, slack: Double) throws -> Double? {
        let (bounds, reach) = (lettering.front.bounds, lettering.front.setting.reach)
        if reach.outset(by: 0.5).encloses(bounds) { return nil }
        guard reach.overlaps(bounds) else { return 0 }
        guard bounds.longerSide < 4_000, bounds.area < 2e6 else {
            return reach.intersection(bounds).area / bounds.area
        }
        let ink = try Picture([lettering.ink], in: bounds)
        var (all, shown): (Double, Double) = (0, 0)
        ink.forEachInkedPixel(in: ink.area) { _, _ in all += 1 }
        ink.forEachInkedPixel(in: reach.outset(by: 0.5)) { _, _ in shown += 1 }
        return all - shown > slack ? shown / all : nil
    }
}

extension Drawing {
    /// Whether a mark is scrolling under a mask, or under something that is drawn over its scroll view.
    fileprivate func veils(_ mark: Mark) -> Bool {
        guard let scroller = mark.setting.scroller else { return false }
        return mark.setting.scrollsUnderMask
            || marks[mark.index...].contains { later in
                !later.setting.tags.contains(scroller)
                    && later.bounds.outset(by: later.setting.spill).intersection(later.setting.window)
                        .overlaps(mark.bounds)
            }
    }
}
