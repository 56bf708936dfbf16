import DisplayList
import Foundation

/// One text or symbol as a reader sees it. Copies drawn in the same place, as for a glow, count as one.
struct Lettering {
    /// Its sharpest copies, back to front.
    private(set) var copies: [Mark]

    var front: Mark { copies[copies.count - 1] }
    var name: String { "\(front.block == nil ? "symbol" : "text") \(Finding.quote(front.content))" }

    /// Every readable text and symbol. Blurrier copies and text too blurred to read are left out.
    static func all(in drawing: Drawing) -> [Lettering] {
        var all: [Lettering] = []
        var namesakes: [String: [Int]] = [:]
        for mark in drawing.marks where mark.isGlyph && mark.isMeantToShow {
            let content = mark.content
            guard mark.setting.blur < mark.size / 6, !content.allSatisfy(\.isWhitespace) else { continue }
            let twin = namesakes[content]?.last {
                all[$0].front.bounds.matches(mark.bounds, within: mark.size / 5)
            }
            guard let twin else {
                namesakes[content, default: []].append(all.count)
                all.append(Lettering(copies: [mark]))
                continue
            }
            let sharpest = all[twin].front.setting.blur
            if mark.setting.blur < sharpest { all[twin].copies = [] }
            if mark.setting.blur <= sharpest { all[twin].copies.append(mark) }
        }
        return all
    }

    /// The indices of the blurred glyphs that count as background, and not as part of the letters.
    static func halos(of letterings: [Lettering], in drawing: Drawing) -> [Int] {
        let legible = Set(letterings.flatMap(\.copies).map(\.index))
        return drawing.marks.filter { mark in
            guard mark.isGlyph, mark.setting.blur > 0, !legible.contains(mark.index) else { return false }
            let original = letterings.lazy.map(\.front).first {
                $0.content == mark.content && $0.bounds.overlaps(mark.bounds)
            }
            // A mask's own paint says nothing of the color that shows through it.
            return original?.isHalo(mark.setting.isStencil ? nil : mark.item.paint, radius: mark.setting.blur)
                ?? true
        }.map(\.index)
    }

    /// The same lettering in a scrolled drawing.
    func moved(to drawing: Drawing) -> Lettering {
        Lettering(copies: copies.map { drawing.marks[$0.index] })
    }

    func overlaps(_ other: Lettering) -> Bool {
        copies.contains { copy in other.copies.contains { $0.bounds.overlaps(copy.bounds) } }
    }

    /// The glyphs alone, unclipped and opaque.
    var ink: DrawItem { .group(.transform(front.setting.transform), [front.item.inked]) }

    /// The glyphs without the margin of their frame, where a box drawn in their place would not be solid.
    var innerInk: DrawItem {
        let setting = front.setting
        let inset = (2.2 / Picture.scale + 2.5 * setting.blur) / setting.transform.scale
        return .group(
            .transform(setting.transform), [.group(.clip(front.item.area(inset: inset)), [front.item.inked])])
    }
}
