internal import CZlib
import Foundation

/// Writes PNGs with one filter and run-length matching only, which suits flat and softly shaded pictures.
struct PNGEncoder {
    static let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]

    private let bitmap: Bitmap
    private let isOpaque: Bool

    init(_ bitmap: Bitmap) {
        self.bitmap = bitmap
        isOpaque = bitmap.withPremultipliedPixels { $0.reduce(UInt32.max, &) >> 24 == 255 }
    }

    func data() throws -> Data {
        let format: [UInt8] = [8, isOpaque ? 2 : 6, 0, 0, 0]
        var file: Data = Data(Self.signature)
        append("IHDR", bigEndian(bitmap.width) + bigEndian(bitmap.height) + format, to: &file)
        append("sRGB", [0], to: &file)
        append("IDAT", try compressedRows(), to: &file)
        append("IEND", [], to: &file)
        return file
    }

    private func compressedRows() throws -> [UInt8] {
        var stream: z_stream = z_stream()
        var status: Int32 = deflateInit2_(
            &stream, 1, Z_DEFLATED, 15, 8, Z_RLE, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
        defer { deflateEnd(&stream) }
        let length: Int = bitmap.width * (isOpaque ? 3 : 4)
        var above: Buffer<UInt8> = Buffer(zeros: length)
        var row: Buffer<UInt8> = Buffer(count: length)
        let filtered: Buffer<UInt8> = Buffer(count: length + 1)
        let output: Buffer<UInt8> = Buffer(count: 65_536)
        var compressed: [UInt8] = []

        filtered.start[0] = 2  // The "Up" filter: each byte less the one above it.
        for y: Int in 0..<bitmap.height where status == Z_OK {
            unpack(row: y, into: row.start)
            subtract(above.start, from: row.start, into: filtered.start + 1, count: length)
            swap(&above, &row)
            stream.next_in = filtered.start
            stream.avail_in = UInt32(length + 1)
            let isLast: Bool = y == bitmap.height - 1
            while status == Z_OK, stream.avail_in > 0 || isLast {
                stream.next_out = output.start
                stream.avail_out = 65_536
                status = deflate(&stream, isLast ? Z_FINISH : Z_NO_FLUSH)
                compressed += UnsafeBufferPointer(start: output.start, count: 65_536 - Int(stream.avail_out))
            }
        }
        guard status == Z_STREAM_END else { throw RasterError.compressionFailed(status: Int(status)) }
        return compressed
    }

    /// Writes a row as straight RGB or RGBA bytes.
    private func unpack(row y: Int, into bytes: UnsafeMutablePointer<UInt8>) {
        let words: UnsafeMutablePointer<UInt32> = bitmap.surface.pointer(x: 0, y: y)
        let size: Int = isOpaque ? 3 : 4
        for x: Int in 0..<bitmap.width {
            var word: UInt32 = words[x]
            if word >> 24 != 255, word != 0 {
                let pixel: Pixel = Pixel(premultiplied: word)
                word =
                    word & 0xFF00_0000 | Pixel(red: pixel.red, green: pixel.green, blue: pixel.blue)
                    .premultiplied & 0xFF_FFFF
            }
            UnsafeMutableRawPointer(bytes + x &* size).storeBytes(
                of: (word << 8 | word >> 24).bigEndian, as: UInt32.self)
        }
    }

    private func subtract(
        _ above: UnsafePointer<UInt8>, from row: UnsafePointer<UInt8>,
        into result: UnsafeMutablePointer<UInt8>,
        count: Int
    ) {
        for index: Int in 0..<count { result[index] = row[index] &- above[index] }
    }

    private func append(_ type: String, _ body: [UInt8], to file: inout Data) {
        let chunk: [UInt8] = Array(type.utf8) + body
        file.append(contentsOf: bigEndian(body.count))
        file.append(contentsOf: chunk)
        file.append(contentsOf: bigEndian(Int(crc32(0, chunk, UInt32(chunk.count)))))
    }

    private func bigEndian(_ value: Int) -> [UInt8] {
        withUnsafeBytes(of: UInt32(value).bigEndian, Array.init)
    }
}
