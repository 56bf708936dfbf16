import DisplayList
import Foundation
import TestSupport
import Testing

@testable import Raster

@MainActor
struct RendererTests {
    private let size = CGSize(width: 100, height: 150)

    @Test("Redrawing what changed gives exactly a fresh picture, and spares earlier ones", arguments: 0..<12)
    func redraw(seed: Int) throws {
        var scene = RandomScene(generator: SeededGenerator(seed: UInt64(seed)))
        var items = (0..<6).map { _ in scene.item() }
        let renderer = Renderer()
        // Large enough, for some seeds, to be painted on several threads.
        let scale: CGFloat = [1, 2, 4.5][seed % 3]
        var held: [(Bitmap, Bitmap)] = []
        for frame in 0..<12 {
            let fresh = try Renderer().render(items, size: size, scale: scale)
            let bitmap = try renderer.render(items, size: size, scale: scale)
            #expect(bitmap == fresh)
            if frame.isMultiple(of: 3) { held.append((bitmap, fresh)) }
            items = scene.edited(items)
        }
        #expect(held.allSatisfy(==))
    }

    @Test("So it does among wide shadows on an opaque background", arguments: 0..<6)
    func redrawOnBackground(seed: Int) throws {
        var scene = RandomScene(generator: SeededGenerator(seed: UInt64(seed)))
        func softened(_ item: DrawItem) -> DrawItem {
            item.shadow(.blue, radius: scene.number(6...20), x: scene.number(-9...9), y: scene.number(-9...9))
        }
        var items = (0..<6).map { _ in softened(scene.item(depth: 1)) }
        let renderer = Renderer()
        for _ in 0..<8 {
            let all = [.box(0, 0, size.width, size.height, .white)] + items
            #expect(
                try renderer.render(all, size: size, scale: 4) == Renderer().render(all, size: size, scale: 4)
            )
            items = scene.edited(items)
        }
    }

    @Test(
        "A tall shape keeps its slant, and an upright one is not painted again as it scrolls",
        arguments: [0.0, 200])
    func tallShape(slant: CGFloat) throws {
        func band(from top: CGFloat, to bottom: CGFloat) -> [DrawItem] {
            let corners = [(20.5, top), (70.5, top), (70.5, bottom), (20.5, bottom)].map {
                (x: CGFloat, y: CGFloat) in
                CGPoint(x: x + y * slant / 2_000, y: y)
            }
            let outline = Outline([.move(corners[0])] + corners.dropFirst().map { .line($0) } + [.close])
            return [.shape(Region(outline), .color(.black))]
        }
        let (renderer, short) = (
            Renderer(), try Renderer().render(band(from: -10, to: 160), size: size, scale: 1)
        )
        for top: CGFloat in [-2_000, -3_000] {
            #expect(
                try renderer.render(band(from: top, to: top + 5_000), size: size, scale: 1).distance(
                    to: short) <= 1)
        }
        #expect((renderer.paintedPixelCount == 0) == (slant == 0))
    }

    @Test("Only the neighborhood of a change is painted again, inside a clip too")
    func damage() throws {
        func screen(thumb: CGFloat) -> [DrawItem] {
            let content = [
                DrawItem.disc(20, 20, 300).shadow(radius: 10),
                DrawItem.disc(thumb, 500, 20).shadow(radius: 2),
            ]
            return [
                .box(0, 0, 400, 800, .white),
                .group(
                    .clip(Region(Outline(CGRect(x: 0, y: 0.3, width: 400, height: 700), radius: 9))),
                    content + [.box(0, 0, 400, 1)]),
            ]
        }
        let renderer = Renderer()
        let counts = try [100, 100, 110].map { thumb in
            _ = try renderer.render(screen(thumb: thumb), size: CGSize(width: 400, height: 800), scale: 1)
            return renderer.paintedPixelCount
        }
        #expect(counts[0] == 400 * 800 && counts[1] == 0 && (1...60 * 60).contains(counts[2]))
    }

    @Test("Absurd numbers harm nothing else, and pixels stay premultiplied", arguments: 0..<8)
    func hostile(seed: Int) throws {
        var scene = RandomScene(generator: SeededGenerator(seed: UInt64(seed)), hostility: 0.12)
        let renderer = Renderer()
        for _ in 0..<25 {
            let bitmap = try renderer.render(scene.items() + [.disc(0, 0, 10, .red)], size: size, scale: 1)
            #expect(bitmap[5, 5] == Pixel(red: 255, green: 0, blue: 0))
            let words = bitmap.words
            #expect(
                stride(from: 0, to: words.count, by: 7).allSatisfy {
                    max(words[$0] & 255, words[$0] >> 8 & 255, words[$0] >> 16 & 255) <= words[$0] >> 24
                })
        }
    }

    @Test(
        "Groups may nest a thousand deep",
        arguments: [
            Effect.flatten, .transform(CGAffineTransform(translationX: 0.001, y: 0)), .opacity(0.9999),
            .clip(Region(Outline(circleIn: CGRect(x: 0, y: 0, width: 100, height: 100)))),
            .mask([.disc(0, 0, 100)]),
            .blur(radius: 1), .shadow(Shadow(color: .black, radius: 1, x: 0.5, y: 0)),
            .shadow(Shadow(color: .black, radius: 10_000, x: 0, y: 0)),
            .innerShadow(Shadow(color: .black, radius: 3, x: 1, y: 1)),
        ])
    func deep(effect: Effect) throws {
        let item = (0..<1_000).reduce(DrawItem.disc(20, 20, 60, .red)) { item, _ in item.with(effect) }
        #expect(try draw([item])[50, 50] == Pixel(red: 255, green: 0, blue: 0))
    }

    @Test("Layers that cannot merge may nest as deep, and deeper nests are refused")
    func deepLayers() throws {
        func nest(_ depth: Int) -> [DrawItem] {
            (0..<depth).reduce([]) { items, _ in [.group(.opacity(0.99), items + [.box(0, 0, 500, 500)])] }
        }
        #expect(try draw(nest(1_000), width: 500, height: 500)[50, 50].alpha == UInt8(level: 0.99))
        #expect(throws: RasterError.tooDeep(limit: Planner.depthLimit)) {
            try draw(nest(Planner.depthLimit + 1))
        }
    }

    @Test("An infinite rectangle fills the canvas, and a flattened or unreal one draws nothing")
    func extremes() throws {
        #expect(try draw([.box(0, 0, .infinity, .infinity)]) == draw([.box(0, 0, 100, 100)]))
        #expect(
            try draw([
                .box(.nan, 0, 50, 50),
                DrawItem.box(0, 0, 50, 50).with(.transform(CGAffineTransform(scaleX: 0, y: 1))),
            ]).ink.isNull)
    }

    @Test("The pixel size is the size times the scale, rounded")
    func pixelSize() throws {
        let bitmap = try draw([], width: 10.2, height: 10.1, scale: 3)
        #expect(bitmap.width == 31 && bitmap.height == 30 && bitmap.ink.isNull)
        #expect(try draw([.disc(0, 0, 10)], width: 0).width == 0)
    }

    @Test(
        "A picture that is too large, or has no real size, is refused",
        arguments: [
            (16_385, 1, 1), (5_000, 5_000, 2), (.infinity, 1, 1), (.nan, 1, 1), (-10, 10, 1), (10, 10, 0),
            (-10, -10, -1),
        ] as [(Double, Double, Double)])
    func refusal(width: Double, height: Double, scale: Double) {
        #expect(throws: RasterError.self) { try draw([], width: width, height: height, scale: scale) }
    }

    @Test("A cache keeps what is in use and stays within twice its budget")
    func cache() {
        var cache = BoundedCache<Int, Int>(budget: 100)
        for key in 1...1_000 {
            #expect(cache.value(for: 0, cost: 10) { key } == 1)
            #expect(cache.value(for: key, cost: 10) { key } == key)
            #expect(cache.count <= 20)
        }
    }
}
