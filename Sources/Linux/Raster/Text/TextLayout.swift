import DisplayList
import Foundation

/// A block of text, broken into lines and placed.
@MainActor
struct TextLayout {
    /// Text is cut after so many Unicode scalars, before a line's width can overflow Pango's integers.
    private static let lengthLimit: Int = 25_000
    /// In ems. iOS sets a line of 17 pt body text 20.33 pt high.
    private static let lineHeight: Double = 1.196
    private static let ascent: Double = 0.955

    let metrics: TextMetrics
    /// A box round the glyphs, in points from the top left of the block.
    let ink: CGRect
    private let lines: [(line: Setting.Line, place: CGAffineTransform)]

    init(_ block: TextBlock) {
        let size = Double(block.typeface.size).limited(to: 0...1e6)
        let maxWidth = block.widthLimit ?? .infinity
        let scalars = block.string[...].unicodeScalars.prefix(Self.lengthLimit)
        // A NUL would end the string for Pango.
        let string = String(String.UnicodeScalarView(scalars.lazy.filter { $0.value != 0 }))
        let isCut = scalars.endIndex != block.string.endIndex

        var broken = Lines(string, block, width: size > 0 && maxWidth.isFinite ? maxWidth / size : nil)
        var width = min(broken.width * size, maxWidth)
        if broken.isSqueezed {
            // Pango's line breaking counts a little kerning and tracking at each break. Report the least
            // width that gives these same lines, so that they do not change when layout proposes it.
            let fitting = [0, 0.03, 0.12, 0.4].lazy.map { width + $0 * size }.first { room in
                room < maxWidth && Lines(string, block, width: room / size).breaksLike(broken)
            }
            width = fitting ?? maxWidth
        }
        broken.isTruncated = broken.isTruncated || isCut

        let leading =
            block.typeface.leading.flatMap { $0.isFinite ? Double($0).limited(to: 0...1e7) : nil } ?? Self
            .lineHeight * size
        let drop = Double(broken.lines.count - 1) * leading
        metrics = TextMetrics(
            size: CGSize(width: width, height: Self.lineHeight * size + drop),
            firstBaseline: Self.ascent * size,
            lastBaseline: Self.ascent * size + drop, lineCount: broken.lines.count,
            isTruncated: broken.isTruncated)
        lines = broken.lines.enumerated().map { index, line in
            let x = (width - line.width * size) * block.alignment.fraction
            return (
                line,
                CGAffineTransform(
                    a: size, b: 0, c: 0, d: size, tx: x, ty: Self.ascent * size + Double(index) * leading)
            )
        }
        ink = lines.filter { !$0.line.ink.isEmpty }.reduce(.null) { $0.union($1.line.ink.applying($1.place)) }
    }

    /// The glyphs, in points from the top left of the block.
    func outline() -> Outline {
        Outline(lines.flatMap { $0.line.outline().applying($0.place).segments })
    }
}

/// The lines that show at one width in ems.
@MainActor
private struct Lines {
    var lines: [Setting.Line]
    var isTruncated: Bool = false
    /// Whether the lines were broken under a width limit.
    let isSqueezed: Bool

    var width: Double { lines.map(\.width).max() ?? 0 }

    init(_ string: String, _ block: TextBlock, width: Double?) {
        isSqueezed = width != nil
        lines = Setting(string, in: block.typeface, width: width).lines
        guard let limit = block.maxLines.map({ max($0, 1) }), lines.count > limit else { return }
        // Pango limits the lines of each paragraph, not of the whole, and pads its ellipsis to the full width.
        let last = lines[limit - 1]
        let bytes = last.bytes.lowerBound..<lines[limit].bytes.upperBound
        let text = String(decoding: Array(string.utf8)[bytes], as: UTF8.self)
        let rest = Array(text.prefix { !$0.isNewline })
        func ending(keeping count: Int) -> [Setting.Line] {
            let kept = String(rest.prefix(count).reversed().drop(while: \.isWhitespace).reversed()) + "…"
            let plain = Setting(kept, in: block.typeface).lines
            guard plain.first?.isRightToLeft != last.isRightToLeft else { return plain }
            return Setting((last.isRightToLeft ? "\u{200F}" : "\u{200E}") + kept, in: block.typeface).lines
        }
        var (fitting, tooMany) = (0, rest.count + 1)
        while tooMany - fitting > 1 {
            let middle = (fitting + tooMany) / 2
            let fits = ending(keeping: middle).allSatisfy { $0.width <= (width ?? .infinity) + 1e-9 }
            (fitting, tooMany) = fits ? (middle, tooMany) : (fitting, middle)
        }
        lines.replaceSubrange((limit - 1)..., with: ending(keeping: fitting).prefix(1))
        isTruncated = true
    }

    func breaksLike(_ other: Lines) -> Bool {
        isTruncated == other.isTruncated
            && lines.elementsEqual(other.lines) { $0.bytes == $1.bytes && $0.width == $1.width }
    }
}

extension TextBlock {
    /// The width to wrap at, if `maxWidth` gives one.
    var widthLimit: Double? {
        maxWidth.flatMap { $0 < .infinity ? max($0, 0) : nil }
    }
}

extension TextBlock.Alignment {
    /// How much of a line's spare room goes on its left.
    var fraction: Double {
        switch self {
        case .left: 0
        case .center: 0.5
        case .right: 1
        }
    }
}
