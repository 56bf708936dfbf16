import ReliefTesting
import SwiftUI
import TestSupport
import Testing

/// Samples of pictures that Apple's SwiftUI drew, each with a description of its scene.
struct PixelCase: Decodable, Sendable, CustomTestStringConvertible {
    struct Samples: Decodable {
        let axis: String
        let index: Int
        let positions: [Int]
        let rgb: [[Double]]?
        let alpha: [Double]?
    }

    static func all() throws -> [PixelCase] {
        struct File: Decodable { let cases: [PixelCase] }
        let decoder = JSONDecoder()
        decoder.keyDecodingStrategy = .convertFromSnakeCase
        let file = try SharedCases.url("swiftui/pixel-cases.json")
        return try decoder.decode(File.self, from: Data(contentsOf: file)).cases
    }

    let id: String
    let scale: Double
    let canvasPx: [Double]
    let background: [Double]
    let compare: String
    let scene: SceneNode
    let samples: [Samples]
    let baseline: [String: [String: Double]]

    var testDescription: String { id }
}

@MainActor
@Suite(.enabled(if: SharedCases.expects("swiftui")))
struct PixelCaseTests {
    // A test with no arguments is skipped.
    @Test func thereAreCases() throws {
        #expect(try !PixelCase.all().isEmpty)
    }

    @Test(
        "Pictures are within a level of the best plain renderer's distance from Apple's",
        arguments: try PixelCase.all()
    )
    func matchesApple(recorded: PixelCase) throws {
        let size = CGSize(
            width: recorded.canvasPx[0] / recorded.scale, height: recorded.canvasPx[1] / recorded.scale)
        let scene = try recorded.scene.view()
        let stage = Stage(size: size, scale: recorded.scale) {
            scene.background(recorded.compare == "rgb" ? Color(parts: recorded.background) : .clear)
        }
        let bitmap = try stage.render()

        var errors: [Double] = []
        for line in recorded.samples {
            for (index, position) in line.positions.enumerated() {
                let pixel = line.axis == "row" ? bitmap[position, line.index] : bitmap[line.index, position]
                if recorded.compare == "alpha" {
                    errors.append(try Double(pixel.alpha) - #require(line.alpha)[index])
                } else {
                    errors += zip([pixel.red, pixel.green, pixel.blue], try #require(line.rgb)[index]).map {
                        Double($0) - $1
                    }
                }
            }
        }
        let rms = (errors.map { $0 * $0 }.reduce(0, +) / Double(errors.count)).squareRoot()
        let limit = try #require(recorded.baseline.values.compactMap { $0["rms"] }.min()) + 1
        if ProcessInfo.processInfo.environment["RELIEF_VERBOSE"] != nil {
            print(recorded.id, String(format: "RMS %.2f, limit %.2f", rms, limit))
        }
        #expect(rms <= limit)
    }
}
