import DisplayList
import Foundation
import Raster
import Testing

@MainActor
struct EffectTests {
    private let line = Outline([.move(CGPoint(x: 20, y: 50)), .line(CGPoint(x: 80, y: 50))])

    @Test("Opacity applies to a group as one picture")
    func opacity() throws {
        let bitmap = try draw([
            .group(.opacity(0.6), [.box(0, 0, 60, 60, .red), .box(40, 40, 60, 60, .blue)])
        ])
        #expect(bitmap[50, 50] == Pixel(red: 0, green: 0, blue: 255, alpha: 153))
    }

    @Test("Tags and flattening change nothing")
    func markers() throws {
        let item = DrawItem.disc(20, 20, 50).shadow(radius: 4)
        #expect(try draw([item.with(.tag(1)).with(.flatten)]) == draw([item]))
    }

    @Test(
        "Clipping a full canvas to a region draws that region",
        arguments: [Region.Rule.nonZero, .evenOdd, .stroke(Stroke(width: 5))])
    func clip(rule: Region.Rule) throws {
        let rings = [10.0, 30].flatMap {
            Outline(circleIn: CGRect(x: 0, y: 0, width: 100, height: 100).insetBy(dx: $0, dy: $0)).segments
        }
        let region = Region(Outline(rings), rule: rule)
        let clipped = try draw([DrawItem.box(0, 0, 100, 100, .red).with(.clip(region))])
        #expect(try clipped == draw([.shape(region, .color(.red))]))
        #expect((clipped[50, 50].alpha == 255) == (rule == .nonZero))
    }

    @Test("A rectangular clip cuts shadows too, and covers part of a pixel in part", arguments: [30, 30.5])
    func rectangularClip(edge: Double) throws {
        let glow = DrawItem.box(0, 0, 100, 100).shadow(radius: 10)
        let bitmap = try draw([
            glow.with(.clip(Region(Outline(CGRect(x: edge, y: 10, width: 70 - edge, height: 50)))))
        ])
        #expect(bitmap.ink == CGRect(x: 30, y: 10, width: 40, height: 50))
        #expect(abs(Double(bitmap[30, 30].alpha) - 255 * (31 - edge)) <= 1)
    }

    @Test("A mask multiplies alpha, whatever its color, and an empty one hides all")
    func mask() throws {
        let content = DrawItem.box(0, 0, 100, 100, .red)
        let bitmap = try draw([
            content.with(.mask([.box(0, 0, 50, 100, RGBA(red: 0, green: 1, blue: 0, alpha: 0.2))]))
        ])
        #expect(bitmap[10, 10] == Pixel(red: 255, green: 0, blue: 0, alpha: 51))
        #expect(bitmap[60, 10] == .clear)
        #expect(try draw([content.with(.mask([]))]).ink.isNull)
    }

    @Test("Caps reach half a width past the ends", arguments: [CGLineCap.butt, .round, .square])
    func caps(cap: CGLineCap) throws {
        var stroke = Stroke(width: 10)
        stroke.cap = cap
        let bitmap = try draw([.shape(Region(line, rule: .stroke(stroke)), .color(.black))], scale: 2)
        #expect(
            bitmap.ink
                == CGRect(x: 40, y: 90, width: 120, height: 20).insetBy(dx: cap == .butt ? 0 : -10, dy: 0))
        #expect((bitmap[30, 90].alpha == 255) == (cap == .square))
    }

    @Test("Dashes start at their phase", arguments: [0.0, 5, -15, 45])
    func dashes(phase: Double) throws {
        var stroke = Stroke(width: 2)
        (stroke.dash, stroke.dashPhase) = ([10], phase)
        let bitmap = try draw([.shape(Region(line, rule: .stroke(stroke)), .color(.black))])
        for x in 20..<80 {
            #expect((bitmap[x, 50].alpha == 255) == ((x + Int(phase)) % 20 < 10))
        }
    }

    @Test("A sharp miter is drawn to its tip")
    func miter() throws {
        let spike = Outline([
            .move(CGPoint(x: 40, y: 95)), .line(CGPoint(x: 50, y: 45)), .line(CGPoint(x: 60, y: 95)),
        ])
        let bitmap = try draw([.shape(Region(spike, rule: .stroke(Stroke(width: 10))), .color(.black))])
        #expect(abs(bitmap.ink.minY - (45 - 5 / sin(atan(0.2)))) < 1.5)
    }
}
