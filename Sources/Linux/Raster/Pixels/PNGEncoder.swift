internal import CZlib
import Foundation

/// Writes PNGs with one filter and run-length matching only, which suits flat and softly shaded pictures.
///
/// The Paeth filter gives files half the size that the Up filter does, in about the same time.
struct PNGEncoder {
    static let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]

    private let bitmap: Bitmap
    /// Three bytes if the picture is opaque, else four.
    private let pixelSize: Int

    init(_ bitmap: Bitmap) {
        self.bitmap = bitmap
        pixelSize = bitmap.withPremultipliedPixels { $0.reduce(UInt32.max, &) >> 24 == 255 } ? 3 : 4
    }

    func data() throws -> Data {
        let format: [UInt8] = [8, pixelSize == 3 ? 2 : 6, 0, 0, 0]
        var file = Data(Self.signature)
        append("IHDR", bigEndian(bitmap.width) + bigEndian(bitmap.height) + format, to: &file)
        append("sRGB", [0], to: &file)
        append("IDAT", try compressedRows(), to: &file)
        append("IEND", [], to: &file)
        return file
    }

    private func compressedRows() throws -> [UInt8] {
        var stream = z_stream()
        var status = deflateInit2_(
            &stream, 1, Z_DEFLATED, 15, 8, Z_RLE, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
        defer { deflateEnd(&stream) }
        let length = bitmap.width * pixelSize
        // Each row follows a pixel of zeros, which is what the filter takes to lie left of the picture.
        var above: Buffer<UInt8> = Buffer(zeros: length + 4)
        var row: Buffer<UInt8> = Buffer(zeros: length + 4)
        let filtered: Buffer<UInt8> = Buffer(count: length + 1)
        let output: Buffer<UInt8> = Buffer(count: 65_536)
        var compressed: [UInt8] = []

        filtered.start[0] = 4  // The Paeth filter.
        for y in 0..<bitmap.height where status == Z_OK {
            unpack(row: y, into: row.start + 4)
            filter(row.start + 4, above: above.start + 4, into: filtered.start + 1, count: length)
            swap(&above, &row)
            stream.next_in = filtered.start
            stream.avail_in = UInt32(length + 1)
            let isLast = y == bitmap.height - 1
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
        let words = bitmap.surface.pointer(x: 0, y: y)
        let pixelSize = pixelSize
        for x in 0..<bitmap.width {
            var word = words[x]
            if pixelSize == 4, word >> 24 != 255, word != 0 {
                let pixel = Pixel(premultiplied: word)
                word =
                    word & 0xFF00_0000 | UInt32(pixel.red) << 16 | UInt32(pixel.green) << 8
                    | UInt32(pixel.blue)
            }
            UnsafeMutableRawPointer(bytes + x &* pixelSize).storeBytes(
                of: (word << 8 | word >> 24).bigEndian, as: UInt32.self)
        }
    }

    /// Subtracts from each byte whichever neighbor predicts it best, which leaves zeros along any straight shadow.
    private func filter(
        _ row: UnsafePointer<UInt8>, above: UnsafePointer<UInt8>, into result: UnsafeMutablePointer<UInt8>,
        count: Int
    ) {
        func size(_ value: Int16) -> Int16 { max(value, 0 &- value) }
        let (before, aboveBefore) = (row - pixelSize, above - pixelSize)
        for index in 0..<count {
            let (left, up, corner) = (Int16(before[index]), Int16(above[index]), Int16(aboveBefore[index]))
            let (leftError, upError) = (size(up &- corner), size(left &- corner))
            let cornerError = size(left &+ up &- 2 &* corner)
            let other = upError <= cornerError ? up : corner
            let best = leftError <= min(upError, cornerError) ? left : other
            result[index] = row[index] &- UInt8(truncatingIfNeeded: best)
        }
    }

    private func append(_ type: String, _ body: [UInt8], to file: inout Data) {
        let chunk = Array(type.utf8) + body
        file.append(contentsOf: bigEndian(body.count))
        file.append(contentsOf: chunk)
        file.append(contentsOf: bigEndian(Int(crc32(0, chunk, UInt32(chunk.count)))))
    }

    private func bigEndian(_ value: Int) -> [UInt8] {
        withUnsafeBytes(of: UInt32(value).bigEndian, Array.init)
    }
}
