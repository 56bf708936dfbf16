import DisplayList
import Foundation
import TestSupport
import Testing

@testable import Raster

@MainActor
struct TypesetterTests {
    private func block(_ string: String, size: CGFloat = 17, _ edit: (inout TextBlock) -> Void = { _ in })
        -> TextBlock
    {
        var block = TextBlock(string, typeface: Typeface(size: size))
        edit(&block)
        return block
    }

    private func metrics(_ string: String, size: CGFloat = 17, _ edit: (inout TextBlock) -> Void = { _ in })
        -> TextMetrics
    {
        Typesetter.shared.metrics(of: block(string, size: size, edit))
    }

    @Test("A line is as high as on iOS, in any script, and further lines add the leading")
    func height() {
        for string in ["", "Body", "שלום", "a\0b"] {
            #expect(abs(metrics(string).size.height - 20.33) < 0.01)
        }
        let three = metrics("a\r\n\nc") { $0.typeface.leading = 22 }
        #expect(three.lineCount == 3 && abs(three.size.height - 64.33) < 0.01)
        #expect(abs(three.lastBaseline - three.firstBaseline - 44) < 1e-9)
    }

    @Test("Every glyph of a long line is drawn", arguments: [5, 40, 2000])
    func longLine(count: Int) {
        let one = TextLayout(block("H")).outline().segments.count
        let outline = TextLayout(block(String(repeating: "H", count: count))).outline()
        #expect(one > 1 && outline.segments.count >= (one - 1) * count)
    }

    @Test("Weight, slant and spacing choose other glyphs")
    func faces() throws {
        let widths = [400, 500, 600, 700].map { weight in
            metrics("Relief") { $0.typeface.weight = weight }.size.width
        }
        #expect(widths == widths.sorted() && Set(widths).count == 4)
        #expect(
            try draw([.label(block("Relief") { $0.typeface.isItalic = true })])
                != draw([.label(block("Relief"))]))
        #expect(metrics("111").size.width < metrics("000").size.width)
        #expect(
            metrics("111") { $0.typeface.hasMonospacedDigits = true }
                == metrics("000") { $0.typeface.hasMonospacedDigits = true })
        #expect(
            metrics("iii") { $0.typeface.isMonospaced = true }
                == metrics("WWW") { $0.typeface.isMonospaced = true })
        #expect(metrics("Tracking", size: 34).size.width < 2 * metrics("Tracking").size.width)
    }

    @Test("Lines break between words, and inside one only if they must")
    func wrapping() {
        let word = metrics("reading").size.width
        let words = metrics("reading reading") { $0.maxWidth = word * 1.8 }
        #expect(words.lineCount == 2 && words.size.width < word + 1 && !words.isTruncated)
        #expect(metrics("reading") { $0.maxWidth = word * 0.7 }.lineCount == 2)
    }

    @Test("What is left over becomes an ellipsis")
    func truncation() throws {
        let cut = block("One\nTwo\nThree") { $0.maxLines = 2 }
        #expect(Typesetter.shared.metrics(of: cut).isTruncated)
        #expect(try draw([.label(cut)]) == draw([.label(block("One\nTwo…"))]))
        #expect(!metrics("One\nTwo") { $0.maxLines = 2 }.isTruncated)

        let room = metrics("mmmm…").size.width + 3
        let squeezed = block("mmmmmmmmm") { ($0.maxLines, $0.maxWidth) = (1, room) }
        #expect(try draw([.label(squeezed)]) == draw([.label(block("mmmm…"))]))
    }

    @Test("Offering a block its own width gives the same lines")
    func stableWidth() {
        var generator = SeededGenerator(seed: 7)
        let words = [
            "a", "To", "AVAV", "thermostat", "21.5°", "well-lit", "שלום", "مرحبا", "\n", "f,", " ", "Wy.",
        ]
        for _ in 0..<400 {
            let string = (0..<Int.random(in: 1...12, using: &generator)).compactMap { _ in
                words.randomElement(using: &generator)
            }
            var text = block(string.joined(separator: " "), size: .random(in: 8...50, using: &generator))
            let offer = CGFloat.random(in: 0...300, using: &generator)
            (text.maxWidth, text.maxLines) = (
                offer, [nil, nil, 1, 3][Int.random(in: 0..<4, using: &generator)]
            )
            let first = Typesetter.shared.metrics(of: text)
            text.maxWidth = first.size.width
            let second = Typesetter.shared.metrics(of: text)
            #expect(first.size.width <= offer)
            #expect(second.lineCount == first.lineCount && second.isTruncated == first.isTruncated, "\(text)")
            #expect(abs(second.size.width - first.size.width) < 1e-6, "\(text)")
        }
    }

    @Test(
        "The longest text keeps its width, however wide its glyphs", arguments: ["Ǆ", "‱", "\u{10FFFD}"],
        [1.0, 900])
    func wideGlyphs(glyph: String, size: Double) {
        let few = metrics(String(repeating: glyph, count: 100), size: size).size.width
        let text = String(repeating: glyph, count: 25_000)
        let line = metrics(text, size: size)
        #expect(abs(line.size.width / (250 * few) - 1) < 0.02 && !line.isTruncated)
    }

    @Test func aVeryLongWordBreaksAnywhereAndItsNeighborsStayWhole() {
        let long = String(repeating: "abcdefghij", count: 2_400)
        let width = metrics("aaaaaa bbbbbb").size.width + 25
        let alone = metrics(long) { $0.maxWidth = width }
        #expect(alone.size.width <= width && Double(alone.lineCount) * width >= metrics(long).size.width)
        let words = String(repeating: "aaaaaa bbbbbb ", count: 30)
        #expect(
            metrics(words + "\n" + long.prefix(300)) { $0.maxWidth = width }.lineCount
                == 30 + metrics(String(long.prefix(300))) { $0.maxWidth = width }.lineCount)
    }

    @Test("Absurd sizes, widths and limits give finite metrics")
    func absurd() {
        let numbers: [CGFloat] = [0, -1, .nan, .infinity, 1e-300, 1e300, 17]
        for size in numbers {
            for other in numbers {
                let result = metrics("Two words", size: size) {
                    ($0.maxWidth, $0.typeface.leading, $0.maxLines, $0.typeface.weight) = (
                        other, other, .min, .max
                    )
                }
                #expect(
                    result.lineCount == 1 && (0..<1e9).contains(result.size.width)
                        && (0..<1e9).contains(result.size.height))
            }
        }
        let endless = metrics(String(repeating: "W", count: 40_000))
        #expect(endless.isTruncated && endless.size.width > 10_000 * metrics("W").size.width)
    }

    @Test("Text is drawn where it was measured, at every scale", arguments: [1.0, 2, 3])
    func drawing(scale: Double) throws {
        let text = block("HELLO HI", size: 20)
        let measured = Typesetter.shared.metrics(of: text)
        let ink = try draw([.label(text, x: 5, y: 10)], width: 120, scale: scale).ink.applying(
            CGAffineTransform(scaleX: 1 / scale, y: 1 / scale))
        #expect((5...8).contains(ink.minX) && (0...3).contains(5 + measured.size.width - ink.maxX))
        #expect(abs(ink.maxY - 10 - measured.firstBaseline) <= 1.5)
    }

    @Test("Short lines follow the alignment, and text moves by parts of a pixel")
    func placing() throws {
        let room = metrics("WWWW").size.width - metrics("O").size.width
        for (alignment, share) in [(TextBlock.Alignment.left, 0.0), (.center, 0.5), (.right, 1)] {
            let aligned = try draw([.label(block("O\nWWWW") { $0.alignment = alignment })], height: 20)
            #expect(try aligned.distance(to: draw([.label(block("O"), x: room * share)], height: 20)) <= 2)
        }
        #expect(try draw([.label(block("I"), x: 0.25)]) != draw([.label(block("I"))]))
    }

    @Test("Right-to-left text starts on the right")
    func bidi() throws {
        let first = try draw([.label(block("ם"))], width: 8)
        #expect(try draw([.label(block("שלום"))], width: 8).distance(to: first) <= 2 && !first.ink.isNull)
    }

    @Test("A missing font names its package")
    func missingFont() {
        let error = #expect(throws: RasterError.self) {
            try Typesetter.shared.require(FontFamily(name: "No Such Face", package: "fonts-none"))
        }
        #expect(error?.description.contains("apt-get install fonts-none") == true)
    }
}
