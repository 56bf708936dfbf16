import Foundation

/// Reads a file up to a size that no real color file nears.
enum InputFile {
    static let sizeLimit: Int = 32 << 20

    /// The top object of a JSON file. Warnings about it are added to `notes`.
    static func object(at url: URL, notes: inout [String]) throws(ReadError) -> JSONObject {
        do throws(ReadError) {
            let json = try json(text(at: url), at: url, notes: &notes)
            guard let object = json.object else { throw notAnObject(json) }
            return object
        } catch {
            throw error.at(url)
        }
    }

    static func json(_ text: String, at url: URL, notes: inout [String]) throws(ReadError) -> JSON {
        var warnings: [ReadError] = []
        let json = try JSONParser.parse(Array(text.utf8), warnings: &warnings)
        notes += warnings.map { $0.at(url).description }
        return json
    }

    static func notAnObject(_ json: JSON) -> ReadError {
        ReadError("The file holds \(json.summary), where a JSON object should be.", line: 1)
    }

    /// The file as text: UTF-8, or whatever its byte-order mark says.
    static func text(at url: URL) throws(ReadError) -> String {
        do {
            let copy = try url.targetType == .typeRegular ? nil : spool(url)
            defer { if let copy { try? FileManager.default.removeItem(at: copy) } }
            let file = copy ?? url
            guard file.fileSize <= sizeLimit else {
                throw ReadError("The file is over 32 MB, which is more than Relief reads.")
            }
            return try NSString(contentsOf: file, usedEncoding: nil) as String
        } catch let error as CocoaError where error.code == .fileReadInapplicableStringEncoding {
            throw ReadError("The file is not text in UTF-8, and has no byte-order mark to say what it is.")
        } catch {
            throw error as? ReadError ?? ReadError("The file cannot be read. \(error.systemReason)")
        }
    }

    /// Copies a pipe into a file, up to just past the limit. A pipe has no size to ask for, and may never end.
    private static func spool(_ url: URL) throws -> URL {
        let pipe = try FileHandle(forReadingFrom: url)
        defer { try? pipe.close() }
        let copy = FileManager.default.temporaryDirectory.appendingPathComponent("relief-\(UUID())")
        try (pipe.read(upToCount: sizeLimit + 1) ?? Data()).write(to: copy)
        return copy
    }
}
