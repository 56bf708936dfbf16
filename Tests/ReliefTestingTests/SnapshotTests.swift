import SwiftUI
import Testing

@testable import ReliefTesting

@MainActor
final class SnapshotTests {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    var reference: URL { file("card.png") }

    deinit { try? FileManager.default.removeItem(at: folder) }

    func file(_ name: String) -> URL { folder.appendingPathComponent("__Snapshots__/CardTests/\(name)") }

    func check(
        level: Int = 100, width: CGFloat = 40, name: String = "card", tolerance: SnapshotTolerance = .init(),
        record: SnapshotRecording = .never
    ) -> SnapshotError? {
        do {
            try Stage(size: CGSize(width: width, height: 40), scale: 1) {
                gray(level).frame(width: 10, height: 10).background(
                    Circle().frame(width: 12).shadow(radius: 4))
            }.assertSnapshot(
                named: name, tolerance: tolerance, record: record, file: folder.path + "/CardTests.swift")
        } catch {
            #expect(error is SnapshotError)
            return error as? SnapshotError
        }
        return nil
    }

    @Test func recordingIsExplicitAndNeverPasses() {
        #expect(check() == .missing(reference: reference, actual: file("card.actual.png")))
        #expect(!FileManager.default.fileExists(atPath: reference.path))
        #expect(check(record: .missing) == .recorded(reference: reference))
        #expect(check(tolerance: .exact, record: .missing) == nil)
        #expect(check(level: 0, record: .all) == .recorded(reference: reference))
        #expect(check(level: 0) == nil)
    }

    @Test func tolerance() {
        _ = check(record: .all)
        #expect(check(level: 102) == nil)
        #expect(check(level: 103) != nil)
        #expect(check(level: 101, tolerance: .exact) != nil)
        #expect(check(level: 200, tolerance: SnapshotTolerance(changedShare: 100 / 1600)) == nil)
        #expect(check(level: 200, tolerance: SnapshotTolerance(changedShare: 99 / 1600)) != nil)
        #expect(
            check(width: 41, tolerance: SnapshotTolerance(changedShare: 1))?.description.contains("41 by 40")
                == true)
    }

    @Test func aMismatchLeavesPicturesAndAMatchClearsThem() throws {
        _ = check(record: .all)
        let message = try #require(check(level: 200)).description
        for part in [
            "100 of 1600", reference.path, "card.actual.png", "card.difference.png", "RELIEF_RECORD=all",
        ] {
            #expect(message.contains(part))
        }
        let marked = try Bitmap(contentsOfPNG: file("card.difference.png"))
        #expect(marked[20, 20] == Pixel(red: 255, green: 0, blue: 0))
        #expect(marked[0, 0] == Pixel(red: 255, green: 255, blue: 255))
        #expect(try Bitmap(contentsOfPNG: file("card.actual.png"))[20, 20].red == 200)
        #expect(check() == nil)
        #expect(try FileManager.default.contentsOfDirectory(atPath: file("").path) == ["card.png"])
    }

    @Test func badInput() throws {
        #expect(check(name: "../card", record: .all) == .invalidName("../card"))
        #expect(try SnapshotRecording([:]) == .never)
        #expect(try SnapshotRecording(["RELIEF_RECORD": "Missing"]) == .missing)
        #expect(throws: SnapshotError.unknownRecording("yes")) {
            try SnapshotRecording(["RELIEF_RECORD": "yes"])
        }
    }
}
