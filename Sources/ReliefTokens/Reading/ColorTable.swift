import Foundation
import ReliefCore

/// Colors by name and appearance, which may be aliases of one another.
struct ColorTable {
    enum Value: Equatable {
        case color(SRGB)
        case alias(String)
        case failure(String)

        init(_ color: () throws(ReadError) -> SRGB) {
            do { self = try .color(color()) } catch { self = .failure(error.cause) }
        }
    }

    struct Entry {
        let value: Value
        let file: URL
        let line: Int?
    }

    private var names: [String] = []
    private var places: [String: Int] = [:]
    private var rows: [[Appearance: Entry]] = []

    subscript(name: String, appearance: Appearance) -> Entry? {
        get { places[name].flatMap { rows[$0][appearance] } }
        set {
            let place = places[name] ?? names.count
            if place == names.count {
                places[name] = place
                names.append(name)
                rows.append([:])
            }
            rows[place][appearance] = newValue
        }
    }

    /// Every color, with its aliases followed in each appearance.
    var colors: [NamedColor] {
        let used = Set(rows.lazy.flatMap(\.keys)).union([.light])
        let columns = used.map { ($0, results(in: $0)) }
        return names.enumerated().map { place, name in
            var values: [Appearance: Result<SRGB, ReadError>] = [:]
            for (appearance, results) in columns {
                let entry = rows[place].serving(appearance) ?? rows[place].serving(.darkHighContrast)
                values[appearance] = results[place].mapError {
                    $0.inside(name).at(entry?.file, line: entry?.line)
                }
            }
            return NamedColor(name: name, values: values, given: Set(rows[place].keys))
        }
    }

    private func results(in appearance: Appearance) -> [Result<SRGB, ReadError>] {
        let values = rows.map { $0.serving(appearance)?.value }
        let targets = values.map { if case .alias(let name) = $0 { places[name] } else { Int?.none } }
        var results = [Result<SRGB, ReadError>?](repeating: nil, count: values.count)
        for place in dependencyOrder(of: targets.map { $0.map { [$0] } ?? [] }) {
            switch values[place] {
            case .color(let color): results[place] = .success(color)
            case .failure(let cause): results[place] = .failure(ReadError(cause))
            case .alias(let name):
                results[place] =
                    targets[place].map { results[$0] ?? .failure(.cycle(through: name.quoted)) }
                    ?? .failure(.nothing(named: name.quoted))
            case nil:
                results[place] = .failure(.noValue(of: names[place], in: appearance.isDark ? .dark : .light))
            }
        }
        return results.compactMap { $0 }
    }
}

/// The places `0..<needs.count`, each after those that it needs. One that comes before a need is in a cycle with it.
func dependencyOrder(of needs: [[Int]]) -> [Int] {
    // A loop and not recursion, since a chain may be as long as the file.
    var order: [Int] = []
    var isSeen = [Bool](repeating: false, count: needs.count)
    var stack = needs.indices.reversed().map { (place: $0, isReady: false) }
    while let (place, isReady) = stack.popLast() {
        if isReady {
            order.append(place)
        } else if !isSeen[place] {
            isSeen[place] = true
            stack += [(place, true)] + needs[place].map { ($0, false) }
        }
    }
    return order
}
