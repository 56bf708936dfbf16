import DisplayList
import Foundation
import Raster
import Testing

/// A picture in floating point, blurred the plain way: every pixel, out to four sigmas.
private struct Reference {
    let bitmap: Bitmap
    private let words: [UInt32]

    init(_ bitmap: Bitmap) {
        self.bitmap = bitmap
        words = bitmap.words
    }

    /// The channel at `shift`, blurred and moved, down one column.
    func column(_ x: Int, shift: UInt32 = 24, sigma: SIMD2<Double>, offset: SIMD2<Double> = .zero) -> [Double]
    {
        let rows = (0..<bitmap.height).map(
            filter(at: Double(x) - offset.x, sigma: sigma.x, count: bitmap.width) { y, x in
                Double(words[y * bitmap.width + x] >> shift & 255)
            })
        return (0..<bitmap.height).map {
            filter(at: Double($0) - offset.y, sigma: sigma.y, count: bitmap.height) { _, y in rows[y] }(0)
        }
    }

    private func filter(at center: Double, sigma: Double, count: Int, _ value: @escaping (Int, Int) -> Double)
        -> (Int) -> Double
    {
        let first = Int((center - 4 * sigma).rounded(.down))
        let end = Int((center + 4 * sigma).rounded(.up)) + 1
        let weights = (max(first, 0)..<max(min(end, count), max(first, 0))).map {
            exp(-pow((Double($0) - center) / sigma, 2) / 2)
        }
        let total =
            sigma > 2
            ? sigma * (2 * .pi).squareRoot()
            : (first..<end).map { exp(-pow((Double($0) - center) / sigma, 2) / 2) }.reduce(0, +)
        let start = max(first, 0)
        return { line in
            var (sum, index) = (0.0, 0)
            while index < weights.count {
                sum += weights[index] * value(line, start + index)
                index += 1
            }
            return sum / total
        }
    }
}

@MainActor
struct BlurTests {
    /// Either side of each change of grid, and on into the planned-apart range.
    nonisolated static let sigmas: [Double] = [0.6, 1.5, 3.7, 3.8, 5.6, 11.1, 11.3, 22.5, 45, 90, 200]
    static let side: CGFloat = 150
    static let columns = [19, 30, 41, 52, 75, 104, 133]

    /// Hard edges, a curve, hairlines, a fine grating and overlaps, in colors of full contrast.
    static let busy: [DrawItem] =
        [
            .box(20, 21, 55, 100, .white), .disc(50.3, 40.6, 70, .red), .box(30, 131, 100, 1, .blue),
            .box(133, 10, 2, 130, .white),
        ]
        + (0..<8).map { .box(80 + CGFloat($0) * 5, 5, 2, 40, RGBA(red: 0, green: 1, blue: 0, alpha: 0.9)) }

    private func picture(_ items: [DrawItem]) throws -> Bitmap {
        try draw(items, width: Self.side, height: Self.side)
    }

    /// The worst error in a channel, where `expected` maps a pixel's plain blur and own value to its result.
    private func error(
        of result: Bitmap, against source: Bitmap, shift: UInt32 = 24, sigma: SIMD2<Double>,
        offset: SIMD2<Double> = .zero,
        expected: (_ blurred: Double, _ own: Double) -> Double = { blurred, _ in blurred }
    ) -> Double {
        let (reference, words, sourceWords) = (Reference(source), result.words, source.words)
        return Self.columns.flatMap { x in
            reference.column(x, shift: shift, sigma: sigma, offset: offset).enumerated().map { y, blurred in
                let index = y * source.width + x
                return abs(
                    Double(words[index] >> shift & 255)
                        - expected(blurred, Double(sourceWords[index] >> shift & 255)))
            }
        }.reduce(0, max)
    }

    private func behind(_ shadow: Double, _ own: Double) -> Double { own + shadow * (1 - own / 255) }

    @Test("A blur is within two levels of a plain Gaussian", arguments: sigmas)
    func blur(sigma: Double) throws {
        let result = try picture([.group(.blur(radius: sigma / 0.98), Self.busy)])
        for shift: UInt32 in [0, 8, 16, 24] {
            #expect(
                try error(of: result, against: picture(Self.busy), shift: shift, sigma: [sigma, sigma]) <= 2)
        }
    }

    @Test("So is a blur of one color, which blurs only alpha", arguments: [2.0, 12])
    func blurOfOneColor(sigma: Double) throws {
        let items: [DrawItem] = [
            .disc(20, 20, 80, .red), .box(60, 60, 70, 70, RGBA(red: 1, green: 0, blue: 0, alpha: 0.4)),
        ]
        let result = try picture([.group(.blur(radius: sigma / 0.98), items)])
        for shift: UInt32 in [0, 16, 24] {
            #expect(try error(of: result, against: picture(items), shift: shift, sigma: [sigma, sigma]) <= 2)
        }
    }

    @Test("So is a shadow", arguments: sigmas)
    func shadow(sigma: Double) throws {
        // The reference cannot move a sharp picture by part of a pixel.
        for offset: SIMD2<Double> in sigma < 3.8 ? [[7, -4]] : [[7, -4], [-3.5, 6.25]] {
            let result = try picture([
                DrawItem.group(.flatten, Self.busy).shadow(radius: sigma / 0.95, x: offset.x, y: offset.y)
            ])
            #expect(
                try error(
                    of: result, against: picture(Self.busy), sigma: [sigma, sigma], offset: offset,
                    expected: behind) <= 2)
        }
    }

    @Test("So is a lone shape's shadow, wherever between pixels it lies", arguments: [5.7, 12, 30])
    func loneShape(sigma: Double) throws {
        for place in [30, 30.25, 30.5, 30.9] {
            let disc = DrawItem.disc(place, 61 - place, 70)
            let result = try picture([disc.shadow(radius: sigma / 0.95, x: 7, y: -4)])
            #expect(
                try error(
                    of: result, against: picture([disc]), sigma: [sigma, sigma], offset: [7, -4],
                    expected: behind) <= 2)
            // A group around it, or an outline that starts on the other side, changes nothing.
            let mirror = CGAffineTransform(a: -1, b: 0, c: 0, d: 1, tx: 2 * place + 70, ty: 0)
            for same in [disc.with(.flatten), disc.with(.tag(1)), disc.with(.transform(mirror))] {
                #expect(try picture([same.shadow(radius: sigma / 0.95, x: 7, y: -4)]) == result)
            }
        }
    }

    @Test(
        "So are wide shadows on an opaque background, which are blended on a grid", arguments: [22.5, 45, 90])
    func onBackground(sigma: Double) throws {
        let (cast, cover) = (DrawItem.disc(30.3, 25.6, 70), DrawItem.box(45, 60, 70, 13, .red))
        let result = try picture([
            .box(0, 0, Self.side, Self.side, .white), cover, cast.shadow(radius: sigma / 0.95, x: 9, y: 14.5),
        ])
        // Red is full under the shadow, both in the background and in what has left the grid.
        #expect(
            try error(
                of: result, against: picture([.disc(30.3, 25.6, 70, .red)]), shift: 16,
                sigma: [sigma, sigma], offset: [9, 14.5]
            ) {
                255 - behind($0, $1)
            } <= 2)
    }

    @Test(
        "So is a shadow of a shadow, clipped or not",
        arguments: [(1.0, 6.0), (4, 4), (5, 12), (12, 12), (9, 24), (12, 2)])
    func chain(inner: Double, outer: Double) throws {
        let first = DrawItem.disc(50, 50, 45).shadow(radius: inner / 0.95, x: 5, y: 3)
        for source in [
            first, first.with(.clip(Region(Outline(CGRect(x: 47, y: 45, width: 52, height: 54))))),
        ] {
            let result = try picture([source.shadow(radius: outer / 0.95, x: -4, y: -6)])
            #expect(
                try error(
                    of: result, against: picture([source]), sigma: [outer, outer], offset: [-4, -6],
                    expected: behind) <= 2)
        }
    }

    @Test("So is an inner shadow, which leaves alpha as it is", arguments: [1.5, 5.7, 23, 200])
    func innerShadow(sigma: Double) throws {
        let shapes: [DrawItem] = [
            .disc(20.4, 20, 100, .white), .box(100, 90, 40, 50, RGBA(red: 1, green: 1, blue: 1, alpha: 0.5)),
        ]
        let source = try picture(shapes)
        let result = try picture([
            .group(.innerShadow(Shadow(color: .black, radius: sigma, x: 3, y: 4)), shapes)
        ])
        #expect(
            error(of: result, against: source, shift: 8, sigma: [sigma, sigma], offset: [3, 4]) {
                $0 * $1 / 255
            } <= 2)
        #expect(result.words.map { $0 >> 24 } == source.words.map { $0 >> 24 })
    }

    @Test("Radii and offsets are mapped through a transform")
    func stretched() throws {
        let disc = DrawItem.disc(12, 30, 25)
        let stretch = Effect.transform(CGAffineTransform(scaleX: 3, y: 1.5))
        let result = try picture([disc.shadow(radius: 4 / 0.95, x: 2, y: 4).with(stretch)])
        #expect(
            try error(
                of: result, against: picture([disc.with(stretch)]), sigma: [12, 6], offset: [6, 6],
                expected: behind) <= 2)
    }

    @Test("A sharp shadow moves by parts of a pixel")
    func sharpShadow() throws {
        let cast = try draw([DrawItem.disc(10, 10, 30).shadow(radius: 0, x: 40.5, y: 20.25)])
        #expect(try cast.distance(to: draw([.disc(10, 10, 30), .disc(50.5, 30.25, 30)])) <= 1)
    }

    @Test("What lies off the canvas casts onto it", arguments: [(8.0, 0.0), (8, 3_000), (300, 0)])
    func offCanvas(radius: Double, distance: Double) throws {
        let wall = DrawItem.box(-100_000 - distance, -50_000, 100_000, 100_000).shadow(
            radius: radius, x: distance)
        let bitmap = try draw([wall])
        for x in 0..<100 {
            let expected = 255 * erfc((Double(x) + 0.5) / (0.95 * radius * 2.0.squareRoot())) / 2
            #expect(abs(Double(bitmap[x, 50].alpha) - expected) <= 2)
        }
    }

    @Test("A wide flat area keeps its exact color", arguments: [0.5, 3, 10, 60, 10_000])
    func flat(radius: Double) throws {
        let color = RGBA(red: 0.2, green: 1, blue: 0.7)
        let items: [DrawItem] = [.box(-1e6, -1e6, 2e6, 2e6, .red), .box(-1e6, -1e6, 2e6, 2e6, color)]
        #expect(try draw([.group(.blur(radius: radius), items)]) == draw(items))
    }

    @Test("Skipping the shadow behind an opaque face changes nothing")
    func covered() throws {
        let face = DrawItem.disc(20, 20, 60, .red)
        let shadow = face.shadow(radius: 5, x: 4, y: 4)
        // The mask keeps everything, but puts the face in a layer, which hides it from the shadow.
        let apart = face.with(.mask([.box(-0.5, -0.5, 200, 200)])).shadow(radius: 5, x: 4, y: 4)
        #expect(try draw([shadow]) == draw([apart]))
    }
}
