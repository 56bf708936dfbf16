import DisplayList
import Foundation
import Testing

@testable import Raster

@MainActor
struct SymbolTests {
    private func picture(_ name: String) throws -> Bitmap {
        try draw([.symbol(name: name, frame: CGRect(x: 2, y: 26, width: 96, height: 48), .color(.black))])
    }

    @Test("Every icon is in the font, where its name becomes one glyph of one em")
    func ligatures() {
        for ligature in Set(Symbol.ligatures.values).union(["question_mark", "no_such_icon"]) {
            let lines = Setting(Passage(string: ligature), in: Typeface(size: 1), family: .symbols).lines
            let isOneGlyph = lines.map(\.width) == [1] && !lines[0].ink.isEmpty
            #expect(isOneGlyph == (ligature != "no_such_icon"), "\(ligature)")
        }
    }

    @Test("A symbol is centered, and its em box fills the shorter side")
    func fit() throws {
        // Material's icons leave a twelfth of the box free on each side.
        #expect(
            try picture("circle.fill").ink.insetBy(dx: -1, dy: -1).contains(
                CGRect(x: 30, y: 30, width: 40, height: 40)))
        #expect(try CGRect(x: 29, y: 29, width: 42, height: 42).contains(picture("circle.fill").ink))
    }

    @Test("Variants fall back to the nearest icon, and differ where they can")
    func variants() throws {
        #expect(try picture("gearshape.fill") == picture("gearshape"))
        #expect(try picture("heart.text.rectangle.fill") == picture("heart.fill"))
        let names = [
            "star", "star.fill", "bolt", "bolt.circle", "bolt.circle.fill", "bolt.square", "bolt.square.fill",
            "unknown",
        ]
        #expect(try Set(names.map { try picture($0).words }).count == names.count)
    }

    @Test(
        "An unknown name draws a placeholder",
        arguments: ["", "...", "no.such.symbol", "house.slash", "fill"])
    func placeholder(name: String) throws {
        #expect(try picture(name) == picture("questionmark.square"))
        #expect(try picture(name).ink.width > 30)
    }
}
