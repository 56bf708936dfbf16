import ReliefTesting
import SwiftUI
import Testing

@MainActor
struct RichTextTests {
    private func size(_ view: some View) throws -> CGSize {
        try show(400, 400) { view.mark("it") }.frame(of: "it").size
    }
    private func picture(_ view: some View) throws -> Bitmap { try show { view }.render() }

    private func columns(of color: Pixel, in view: some View) throws -> [Int] {
        let bitmap = try picture(view)
        return (0..<200).filter { x in (0..<200).contains { bitmap[x, $0] == color } }
    }

    @Test func aDefaultButtonObeysAnInheritedForeground() throws {
        let button = Button(action: {}) { Rectangle() }
        #expect(try picture(button)[9, 9].hex == "#007AFF")
        #expect(try picture(button.foregroundColor(.red))[9, 9] == .systemRed)
        #expect(try picture(button.foregroundColor(nil).foregroundStyle(.red))[9, 9].hex == "#007AFF")
    }

    @Test func joinedTextKeepsEachPartsStyle() throws {
        let text = (Text("HH").foregroundColor(.red) + Text("HH")).font(.largeTitle)
        let (red, black) = try (columns(of: .systemRed, in: text), columns(of: .black, in: text))
        #expect(try #require(red.last) < #require(black.first))
        #expect(try show { text }.labels == ["HHHH"])
        #expect(try abs(size(text).width - size(Text("HHHH").font(.largeTitle)).width) < 0.01)
        let (small, large) = (Text("a").font(.caption), Text("b").font(.largeTitle))
        #expect(try size(small + large).height == size(large).height)
        #expect(try abs(size(small + large).width - size(small).width - size(large).width) < 1)
    }

    @Test func theAuditJudgesEachPartAndNotItsLines() throws {
        #expect(try show { (Text("Was ").strikethrough() + Text("now").underline()) }.audit() == [])
        let findings = try show { Text("Dark ") + Text("pale").foregroundColor(.yellow) }.audit()
        #expect(findings.count == 1 && "\(findings)".contains("pale"))
    }

    @Test func aSymbolFlowsWithTheWords() throws {
        let star = Text(Image(systemName: "star.fill")).foregroundColor(.red)
        #expect(try abs(size(Text("Go\(star)")).width - size(Text("Go")).width - 20) < 0.5)
        #expect(try #require(columns(of: .systemRed, in: Text("Go\(star)")).first) > 100)
        #expect(
            try picture(Image(systemName: "star").symbolVariant(.fill.circle))
                == picture(Image(systemName: "star.circle.fill")))
    }

    @Test func spacingAndReservedLinesChangeTheSize() throws {
        #expect(try abs(size(Text("HHHH").tracking(5)).width - size(Text("HHHH")).width - 15) < 0.1)
        #expect(try abs(size(Text("a\nb").lineSpacing(7)).height - size(Text("a\nb")).height - 7) < 1e-6)
        #expect(
            try abs(size(Text("a").lineLimit(3, reservesSpace: true)).height - size(Text("a\na\na")).height)
                < 1e-6)
        #expect(try size(Text("a\na\na").lineLimit(1...2)).height == size(Text("a\na")).height)
        #expect(
            try size(Text("a").font(.custom("No Such Font", size: 30)))
                == size(Text("a").font(.system(size: 30))))
    }

    @Test func theEllipsisGoesWhereItIsTold() throws {
        for (mode, shown) in [(Text.TruncationMode.head, "…6789"), (.middle, "01…89"), (.tail, "0123…")] {
            let cut = Text("0123456789").lineLimit(1).truncationMode(mode).frame(width: 55)
            #expect(try picture(cut.monospaced()) == picture(Text(shown).monospaced()))
        }
    }

    @Test func valuesBecomeWords() throws {
        let formatter = DateFormatter()
        formatter.dateFormat = "yyyy"
        let date = Date(timeIntervalSince1970: 1_560_000_000)
        let stage = show {
            Text("\(Int64(1_234)) \(UInt8(7)) \(date, formatter: formatter)")
            Text("loud").textCase(.uppercase)
        }
        #expect(try stage.labels == ["1,234 7 2019", "LOUD"])
    }

    @Test func aTimerFollowsTheClock() throws {
        let end = Knob(Date())
        let stage = show { Text("In \(end.value, style: .timer)") }
        end.value = Date() + 3_630
        stage.advance(by: 60)
        // The stage's clock starts from the real one, a moment before the end was worked out.
        #expect(try stage.labels.first?.hasPrefix("In 59:") == true)
    }

    @Test(
        "A date reads as the time to it or from it",
        arguments: [
            (Text.DateStyle.relative, 3_725.0, "1 hr, 2 min"), (.relative, -180_000, "2 days, 2 hr"),
            (.offset, 7_300, "-2 hours"), (.offset, -90, "+1 minute"),
        ])
    func relativeDates(style: Text.DateStyle, ahead: Double, words: String) throws {
        let date = Date(timeIntervalSinceNow: ahead)
        #expect(try show { Text(date, style: style) }.labels == [words])
    }
}
