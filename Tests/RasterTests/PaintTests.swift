import DisplayList
import Foundation
import Raster
import Testing

@MainActor
struct PaintTests {
    private let center = CGPoint(x: 50.5, y: 50.5)
    private let grays = Ramp([.black, .white], space: .srgb)

    private func fill(_ paint: Paint, width: CGFloat = 100) throws -> Bitmap {
        try draw(
            [.shape(Region(Outline(CGRect(x: 0, y: 0, width: width, height: 100))), paint)], width: width)
    }

    private func across(_ ramp: Ramp, width: CGFloat = 101) throws -> Bitmap {
        try fill(.linear(ramp, start: .zero, end: CGPoint(x: width, y: 0)), width: width)
    }

    @Test("In Oklab, gray is the cube of the place along a ramp")
    func oklab() throws {
        let bitmap = try across(Ramp([.black, .white]))
        for x in 20...100 {
            let expected = 255 * (1.055 * pow(pow((Double(x) + 0.5) / 101, 3), 1 / 2.4) - 0.055)
            #expect(abs(Double(bitmap[x, 0].green) - expected) <= 1)
        }
    }

    @Test("A fade to clear keeps its color", arguments: [Ramp.Space.oklab, .srgb])
    func fade(space: Ramp.Space) throws {
        let middle = try across(Ramp([.red, .clear], space: space))[50, 0]
        #expect(middle.red == 255 && middle.green == 0 && (127...128).contains(middle.alpha))
    }

    @Test("A hard stop falls between the right two pixels", arguments: [100, 2_500])
    func hardStop(width: Int) throws {
        let stops = [(RGBA.red, 0), (.red, 0.9), (.blue, 0.9), (.blue, 1)].map {
            Ramp.Stop(color: $0, location: $1)
        }
        let bitmap = try across(Ramp(stops: stops), width: CGFloat(width))
        #expect(bitmap[width * 9 / 10 - 1, 0] == Pixel(red: 255, green: 0, blue: 0))
        #expect(bitmap[width * 9 / 10, 0] == Pixel(red: 0, green: 0, blue: 255))
    }

    @Test("Stops outside 0...1 are not clamped")
    func outerStops() throws {
        let stops = [Ramp.Stop(color: .black, location: -1), Ramp.Stop(color: .white, location: 3)]
        let bitmap = try across(Ramp(stops: stops, space: .srgb))
        #expect(abs(Double(bitmap[50, 0].red) - 255 * 1.5 / 4) <= 1)
    }

    @Test("A radial gradient runs between its radii and holds its ends")
    func radial() throws {
        let bitmap = try fill(.radial(grays, center: center, startRadius: 10, endRadius: 40))
        for (x, y) in [(0, 0), (3, 4), (12, 16), (-24, 7), (0, -35), (40, 40)] {
            let place = min(max((hypot(Double(x), Double(y)) - 10) / 30, 0), 1)
            #expect(abs(Double(bitmap[50 + x, 50 + y].red) - 255 * place) <= 1)
        }
    }

    @Test(
        "An angular gradient splits a gap, shows its last turn, and runs either way",
        arguments: [
            (0.0, 1.0, [0.125, 0.375, 0.625, 0.875]), (0, 0.5, [0.25, 0.75, 1, 0]),
            (0, 2, [0.5625, 0.6875, 0.8125, 0.9375]), (1, 0, [0.875, 0.625, 0.375, 0.125]),
            (0.25, 1.25, [0.875, 0.125, 0.375, 0.625]),
        ])
    func angular(startTurns: Double, endTurns: Double, diagonals: [Double]) throws {
        let bitmap = try fill(
            .angular(grays, center: center, startAngle: startTurns * 2 * .pi, endAngle: endTurns * 2 * .pi))
        for ((x, y), place) in zip([(80, 80), (20, 80), (20, 20), (80, 20)], diagonals) {
            #expect(abs(Double(bitmap[x, y].red) - 255 * place) <= 1)
        }
    }

    @Test("A gradient turns with its shape")
    func transformed() throws {
        let square = Region(Outline(CGRect(x: 0, y: 0, width: 100, height: 100)))
        let turn = CGAffineTransform(a: 0, b: 1, c: -1, d: 0, tx: 100, ty: 0)
        let turned = DrawItem.shape(square, .linear(grays, start: .zero, end: CGPoint(x: 100, y: 0))).with(
            .transform(turn))
        #expect(
            try draw([turned]).distance(to: fill(.linear(grays, start: .zero, end: CGPoint(x: 0, y: 100))))
                <= 1)
    }

    @Test("A ramp with no stops is clear, and one with no length is its last color")
    func degenerate() throws {
        #expect(try across(Ramp(stops: [])).ink.isNull)
        #expect(try fill(.linear(grays, start: center, end: center)) == fill(.color(.white)))
    }
}
