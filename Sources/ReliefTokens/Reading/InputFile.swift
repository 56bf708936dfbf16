import Foundation

/// Reads a JSON file in any Unicode encoding, up to a size that no real color file nears.
enum InputFile {
    static let sizeLimit: Int = 32 << 20

    /// The file's top object. Warnings about it are added to `notes`.
    static func object(at url: URL, notes: inout [String]) throws(ReadError) -> JSONObject {
        do throws(ReadError) {
            var warnings: [ReadError] = []
            let json = try JSONParser.parse(utf8(of: bytes(at: url)), warnings: &warnings)
            notes += warnings.map { $0.at(url).description }
            guard let object = json.object else {
                throw ReadError("The file holds \(json.summary), where a JSON object should be.", line: 1)
            }
            return object
        } catch {
            throw error.at(url)
        }
    }

    private static func bytes(at url: URL) throws(ReadError) -> Data {
        let tooLarge = ReadError("The file is over 32 MB, which is more than Relief reads.")
        guard url.fileSize <= sizeLimit else { throw tooLarge }
        var data = Data()
        do {
            let handle = try FileHandle(forReadingFrom: url)
            defer { try? handle.close() }
            // A pipe has no size to ask for, so count what arrives too.
            while data.count <= sizeLimit, let piece = try handle.read(upToCount: 1 << 20),
                !piece.isEmpty
            {
                data.append(piece)
            }
        } catch {
            throw ReadError("The file cannot be read. \(error.systemReason)")
        }
        guard data.count <= sizeLimit else { throw tooLarge }
        return data
    }

    // JSON starts with an ASCII character, so its zero bytes show the encoding when no mark does.
    private static func utf8(of data: Data) throws(ReadError) -> [UInt8] {
        let start = Array(data.prefix(4)) + [1, 1, 1, 1]
        let encoding: String.Encoding? =
            switch (start[0], start[1], start[2], start[3]) {
            case (0, 0, _, _): .utf32BigEndian
            case (0xFF, 0xFE, 0, 0), (_, 0, 0, 0): .utf32LittleEndian
            case (0xFE, 0xFF, _, _), (0, _, _, _): .utf16BigEndian
            case (0xFF, 0xFE, _, _), (_, 0, _, _): .utf16LittleEndian
            default: nil
            }
        var bytes = Array(data)
        if let encoding {
            guard let text = String(data: data, encoding: encoding) else {
                throw ReadError("The file is not text in UTF-8, UTF-16 or UTF-32.")
            }
            bytes = Array(text.utf8)
        }
        if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { bytes.removeFirst(3) }
        return bytes
    }
}
