internal import CPangoCairo
import Foundation

extension Bitmap {
    /// Reads a PNG file of any color type and depth.
    public init(contentsOfPNG url: URL) throws {
        let header: Data
        do {
            header = try FileHandle(forReadingFrom: url).read(upToCount: 24) ?? Data()
        } catch {
            throw RasterError.unreadable(path: url.path, reason: error.localizedDescription)
        }
        guard header.count == 24, header.starts(with: PNGEncoder.signature) else {
            throw RasterError.unreadable(path: url.path, reason: "It is not a PNG file.")
        }
        // The header's size is checked first, because a small file can unpack to gigabytes.
        func side(at offset: Int) -> Double {
            header[offset..<offset + 4].reduce(0) { $0 * 256 + Double($1) }
        }
        let bounds = try Self.bounds(width: side(at: 16), height: side(at: 20))

        let source = cairo_image_surface_create_from_png(url.path)
        defer { cairo_surface_destroy(source) }
        guard cairo_surface_status(source) == CAIRO_STATUS_SUCCESS else {
            throw RasterError.unreadable(path: url.path, reason: "The PNG is damaged or cut short.")
        }
        self.init(blank: bounds)
        withCairo(drawingInto: storage.start, CAIRO_FORMAT_ARGB32, size: bounds, stride: width * 4) { cairo in
            cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE)
            cairo_set_source_surface(cairo, source, 0, 0)
            cairo_paint(cairo)
        }
    }

    /// The picture as a PNG. Any thread may call this.
    public func pngData() throws -> Data {
        guard width > 0, height > 0 else { throw RasterError.emptyPicture }
        return try PNGEncoder(self).data()
    }

    /// Writes the picture as a PNG file, whole or not at all. The folder must exist.
    public func writePNG(to url: URL) throws {
        let data = try pngData()
        let folder = url.deletingLastPathComponent().path
        guard FileManager.default.fileExists(atPath: folder) else {
            throw RasterError.unwritable(path: url.path, reason: "The folder \(folder) does not exist.")
        }
        do {
            try data.write(to: url, options: .atomic)
        } catch {
            throw RasterError.unwritable(path: url.path, reason: error.localizedDescription)
        }
    }
}
