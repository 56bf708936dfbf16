import Foundation
import ReliefCore

/// A folder with one token file for each appearance, such as `Light.tokens.json` and `Dark.tokens.json`.
enum TokenFolder {
    static func fileName(for appearance: Appearance) -> String { "\(appearance.rawValue).tokens.json" }

    static func colors(in folder: URL, notes: inout [String]) throws(ReadError) -> [NamedColor] {
        let files = ((try? folder.children()) ?? []).filter { $0.targetType == .typeRegular }
        var names: [String] = []
        var values: [String: [Appearance: Result<SRGB, ReadError>]] = [:]
        for appearance in Appearance.allCases {
            let wanted = fileName(for: appearance).squeezed
            guard let file = files.first(where: { $0.lastPathComponent.squeezed == wanted }) else {
                continue
            }
            do throws(ReadError) {
                let root = try InputFile.object(at: file, notes: &notes)
                for color in try TokenFile.colors(in: root, file: file, notes: &notes) {
                    if values[color.name] == nil { names.append(color.name) }
                    values[color.name, default: [:]][appearance] = color.result(for: .light)
                }
            } catch {
                throw error.at(file)
            }
        }
        return names.map { name in
            let own = values[name] ?? [:]
            return NamedColor(name: name, declared: Set(own.keys)) { appearance in
                own[appearance] ?? own[appearance.isDark ? .dark : .light] ?? own[.light]
                    ?? .failure(ReadError("\(name.quoted) has no \(appearance.rawValue) value.").at(folder))
            }
        }
    }
}
