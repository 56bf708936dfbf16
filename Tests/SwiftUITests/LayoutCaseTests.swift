import ReliefTesting
import SwiftUI
import TestSupport
import Testing

/// Frames that Apple's SwiftUI gave, and its tables of text sizes and colors.
struct LayoutCases: Decodable {
    struct Case: Decodable, CustomTestStringConvertible {
        let id: String
        let proposed: [CGFloat]
        let expected: [String: [CGFloat]]?
        let derivedNotObserved: [String: [CGFloat]]?

        var testDescription: String { id }
    }

    struct Tables: Decodable {
        struct DynamicType: Decodable {
            let sizes: [String]
            let pointSizeAndLeading: [String: [[CGFloat]]]
        }

        let dynamicType: DynamicType
        let systemColoursBeforeIos26: [String: [String: String]]
    }

    let cases: [Case]
    let tables: Tables

    static func load() throws -> LayoutCases {
        let decoder = JSONDecoder()
        decoder.keyDecodingStrategy = .convertFromSnakeCase
        return try decoder.decode(
            Self.self, from: Data(contentsOf: SharedCases.url("swiftui/layout-cases.json")))
    }
}

extension LayoutCases.Case {
    /// Holds a stage's frames to within a quarter point of the recorded ones.
    @MainActor func expect(_ frames: [String: [CGFloat]], on stage: Stage) throws {
        #expect(!frames.isEmpty && frames.values.allSatisfy { $0.count == 4 })
        for (name, expected) in frames {
            let frame = try stage.frame(of: name)
            let error = zip([frame.minX, frame.minY, frame.width, frame.height], expected).map {
                abs($0 - $1)
            }
            #expect(error.allSatisfy { $0 <= 0.25 }, "\(name) is at \(frame), and Apple's at \(expected)")
            if ProcessInfo.processInfo.environment["RELIEF_VERBOSE"] != nil {
                print(id, name, "error", error)
            }
        }
    }
}

@MainActor
@Suite(.enabled(if: SharedCases.expects("swiftui")))
struct LayoutCaseTests {
    // A test with no arguments is skipped.
    @Test func thereAreCases() throws {
        #expect(try !LayoutCases.load().cases.isEmpty)
    }

    @Test("Frames are within a quarter point of Apple's", arguments: try LayoutCases.load().cases)
    func matchesApple(recorded: LayoutCases.Case) throws {
        let view = try #require(layoutCaseView(recorded.id), "Add the view to layoutCaseView.")
        let stage = show(recorded.proposed[0], recorded.proposed[1]) { view }

        let frames = try #require(recorded.expected ?? recorded.derivedNotObserved)
        try recorded.expect(frames, on: stage)
        #expect(throws: StageError.self) { try stage.frame(of: "unused") }
    }

    @Test(arguments: Font.TextStyle.allCases)
    func textFollowsTheDynamicTypeTable(style: Font.TextStyle) throws {
        let table = try LayoutCases.load().tables.dynamicType
        let row = try #require(table.pointSizeAndLeading["\(style)"])
        #expect(table.sizes == DynamicTypeSize.allCases.map { "\($0)" })
        #expect(row.count == table.sizes.count)

        let stage = show(1000, 1000) {
            Text("Ag").font(.system(style)).mark("one")
            Text("Ag\nAg").font(.system(style)).mark("two")
        }
        for (size, expected) in zip(DynamicTypeSize.allCases, row) {
            stage.settings.dynamicTypeSize = size
            let fixed = show(1000, 1000) {
                Text("Ag").font(.system(size: expected[0], weight: style == .headline ? .semibold : .regular))
                    .mark("one")
            }
            let one = try stage.frame(of: "one")
            #expect(try one.width == fixed.frame(of: "one").width, "\(size)")
            #expect(try abs(stage.frame(of: "two").height - one.height - expected[1]) < 0.01, "\(size)")
        }
    }

    @Test func systemColorsFollowTheTable() throws {
        let colors: [String: Color] = [
            "gray": .gray, "red": .red, "orange": .orange, "yellow": .yellow, "green": .green, "mint": .mint,
            "teal": .teal,
            "cyan": .cyan, "blue": .blue, "indigo": .indigo, "purple": .purple, "pink": .pink,
            "brown": .brown,
        ]
        let table = try LayoutCases.load().tables.systemColoursBeforeIos26
        #expect(Set(table.keys) == Set(colors.keys))
        for (name, expected) in table {
            let color = try #require(colors[name])
            let stage = show(1, 1) { color }
            #expect(try stage.render()[0, 0].hex == expected["light"])
            stage.settings.colorScheme = .dark
            #expect(try stage.render()[0, 0].hex == expected["dark"])
        }
    }
}
