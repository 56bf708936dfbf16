import Foundation
import Raster
import TestSupport
import Testing

struct BitmapTests {
    private func inFolder(_ body: (URL) throws -> Void) throws {
        let folder = URL.temporaryDirectory.appending(path: "relief-bitmap-\(UUID().uuidString)")
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        try body(folder)
    }

    @Test("Pixels read back straight, are lent premultiplied, and are clear outside")
    func pixels() throws {
        let bitmap = try Bitmap(width: 2, height: 1) { x, _ in
            Pixel(red: 255, green: 0, blue: 85, alpha: x == 0 ? 255 : 51)
        }
        #expect(bitmap[1, 0] == Pixel(red: 255, green: 0, blue: 85, alpha: 51))
        #expect(bitmap.words == [0xFFFF_0055, 0x3333_0011])
        #expect([bitmap[-1, 0], bitmap[2, 0], bitmap[0, 1], bitmap[.max, .min]].allSatisfy { $0 == .clear })
    }

    @Test("A PNG reads back exactly", arguments: [(1, 1), (7, 3), (301, 200)], [true, false])
    func roundTrip(size: (Int, Int), isOpaque: Bool) throws {
        var generator = SeededGenerator(seed: 1)
        // Noise, then rows that repeat, then runs of every length.
        let bitmap = try Bitmap(width: size.0, height: size.1) { x, y in
            let bits =
                y < 80 ? generator.next() : y < 100 ? UInt64(x * 0x0103_0507) : x == y * 3 % 301 ? .max : 0
            let parts = [0, 8, 16, 24].map { UInt8(truncatingIfNeeded: bits >> $0) }
            return Pixel(red: parts[0], green: parts[1], blue: parts[2], alpha: isOpaque ? 255 : parts[3])
        }
        try inFolder { folder in
            let file = folder.appending(path: "picture.png")
            try Data("old".utf8).write(to: file)
            try bitmap.writePNG(to: file)
            #expect(try Bitmap(contentsOfPNG: file) == bitmap)
            #expect(try FileManager.default.contentsOfDirectory(atPath: folder.path) == ["picture.png"])
        }
    }

    @Test("A file that cannot be read or written is named in the error")
    func fileErrors() throws {
        let bitmap = try Bitmap(width: 40, height: 40) { x, y in
            Pixel(red: UInt8(x), green: UInt8(y), blue: 0)
        }
        try inFolder { folder in
            try Data(String(repeating: "text", count: 20).utf8).write(to: folder.appending(path: "text.png"))
            try bitmap.pngData().prefix(60).write(to: folder.appending(path: "short.png"))
            for file in ["absent.png", "text.png", "short.png", "."].map({ folder.appending(path: $0) }) {
                let error = #expect(throws: RasterError.self) { try Bitmap(contentsOfPNG: file) }
                #expect(error?.description.contains(file.path) == true)
            }
            for file in [folder.appending(path: "absent/picture.png"), folder] {
                let error = #expect(throws: RasterError.self) { try bitmap.writePNG(to: file) }
                #expect(error?.description.contains(file.path) == true)
            }
        }
    }

    @Test("Sizes that are out of range are refused, in a file's header too")
    func sizes() throws {
        #expect(throws: RasterError.self) { try Bitmap(width: -1, height: 1) { _, _ in .clear } }
        #expect(throws: RasterError.self) { try Bitmap(width: .max, height: .max) { _, _ in .clear } }
        #expect(throws: RasterError.emptyPicture) {
            try Bitmap(width: 0, height: 5) { _, _ in .clear }.pngData()
        }
        var data = try Bitmap(width: 1, height: 1) { _, _ in .clear }.pngData()
        // The width in the header, and the checksum of the header that results.
        data[17] = 1
        data[29..<33] = Data([0x84, 0xB0, 0x88, 0xE6])
        try inFolder { folder in
            try data.write(to: folder.appending(path: "wide.png"))
            #expect(throws: RasterError.tooLarge(width: 65_537, height: 1)) {
                try Bitmap(contentsOfPNG: folder.appending(path: "wide.png"))
            }
        }
    }
}
