import DisplayList
import Foundation

/// A text or a symbol as a reader sees it: one thing, however many times it is drawn in the same place.
struct Lettering {
    /// Its sharpest copies, back to front.
    private(set) var copies: [Mark]

    var front: Mark { copies[copies.count - 1] }
    var name: String { "\(front.block == nil ? "symbol" : "text") \(Finding.quote(front.content))" }

    /// All that is there to be read. Blurrier copies, as in a glow, and text blurred past reading are not.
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

    /// The indices of the blurred glyphs that are a ground, like any other blur, and not part of a lettering.
    static func halos(of letterings: [Lettering], in drawing: Drawing) -> [Int] {
        let legible = Set(letterings.flatMap(\.copies).map(\.index))
        return drawing.marks.filter { mark in
            guard mark.isGlyph, mark.setting.blur > 0, !legible.contains(mark.index) else { return false }
            let original = letterings.lazy.map(\.front).first {
                $0.content == mark.content && $0.bounds.overlaps(mark.bounds)
            }
            // What shows through a stencil has a color of its own.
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

    /// The glyphs, less what lies so near the edge of their frame that a box in their place is not solid there.
    var innerInk: DrawItem {
        let setting = front.setting
        let inset = (2.2 / Picture.scale + 2.5 * setting.blur) / setting.transform.scale
        return .group(
            .transform(setting.transform), [.group(.clip(front.item.area(inset: inset)), [front.item.inked])])
    }
}
