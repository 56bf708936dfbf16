import Foundation
import ReliefCore
import TestSupport
import Testing

struct ColorTests {
    private struct Cases: Decodable {
        struct Color: Decodable {
            let color: String
            let srgb: [Double]
            let luminanceWCAG: Double
            let oklch: [Double?]

            // The listed parts have six decimals, so the hex digits are more exact where there are some.
            var value: SRGB {
                (try? HexColor(color))?.srgb ?? SRGB(red: srgb[0], green: srgb[1], blue: srgb[2])
            }
        }
        struct Case: Decodable {
            let foreground: Color
            let background: Color
            let ratioWCAG: Double
            let passes: [String: Bool]
        }
        let cases: [Case]
    }

    @Test(
        "Contrast, luminance and OKLCH match the reference cases", .enabled(if: SharedCases.expects("color")))
    func referenceCases() throws {
        let cases = try SharedCases.decode(Cases.self, from: "color/contrast-cases.json").cases
        #expect(!cases.isEmpty)
        for item in cases {
            let ratio = item.foreground.value.contrast(with: item.background.value)
            #expect(abs(ratio - item.ratioWCAG) < 1e-5)
            for (level, passes) in item.passes { #expect(try (ratio >= #require(Double(level))) == passes) }
            for side in [item.foreground, item.background] {
                let color = OKLCH(side.value)
                #expect(abs(side.value.luminance - side.luminanceWCAG) < 1e-7)
                #expect(try abs(color.lightness - #require(side.oklch[0])) < 1e-4)
                #expect(try abs(color.chroma - #require(side.oklch[1])) < 1e-4)
                #expect(abs(color.hue - (side.oklch[2] ?? 0)) < 0.1)
            }
        }
    }

    @Test("A color survives a trip through every space and through text")
    func roundTrips() throws {
        var random = SeededGenerator(seed: 1)
        for _ in 0..<2000 {
            let color = random.color()
            #expect(HexColor(SRGB(LinearRGB(color.srgb))) == color)
            #expect(HexColor(SRGB(HSL(color.srgb))) == color)
            #expect(HexColor(SRGB(OKLab(color.srgb))) == color)
            #expect(HexColor(SRGB(OKLCH(color.srgb))) == color)
            #expect(abs(SRGB(lightness: color.srgb.lightness).luminance - color.luminance) < 1e-7)
            #expect(try HexColor(color.description) == color)
        }
    }

    @Test("Gamut mapping lands inside sRGB, within a noticeable step of the lightness and hue")
    func gamutMapping() {
        for hue in stride(from: 0.0, to: 360, by: 15) {
            for lightness in [0.3, 0.5, 0.7, 0.9] {
                let mapped = SRGB(OKLCH(lightness: lightness, chroma: 0.4, hue: hue)).gamutMapped
                let result = OKLCH(mapped)
                #expect([mapped.red, mapped.green, mapped.blue].allSatisfy { (0...1).contains($0) })
                #expect(abs(result.lightness - lightness) <= 0.02)
                #expect(abs(result.chroma * sin((result.hue - hue) * .pi / 180)) <= 0.02)
                #expect(result.chroma > 0.04)
            }
        }
    }

    @Test("Parts that are not finite give a color", arguments: [Double.nan, .infinity, -.infinity, 1e300])
    func oddNumbers(value: Double) {
        let colors = [
            SRGB(red: value, green: 0.5, blue: 0.5, alpha: value),
            SRGB(HSL(hue: value, saturation: value, lightness: 0.5)),
            SRGB(OKLCH(lightness: 0.5, chroma: value, hue: value)), SRGB(lightness: value),
        ]
        for color in colors {
            #expect(color.gamutMapped.isInGamut)
            #expect((1...21).contains(HexColor(color).srgb.contrast(with: color.composited(over: color))))
        }
    }

    @Test("Compositing blends the encoded values and adds up alpha")
    func compositing() {
        let black = SRGB(red: 0, green: 0, blue: 0)
        #expect(HexColor(black.opacity(0.2).composited(over: HexColor(0xE1E1EB).srgb)) == HexColor(0xB4B4BC))
        #expect(black.opacity(0.5).composited(over: black.opacity(0.5)).alpha == 0.75)
    }

    @Test(
        "Anything but three or six hex digits is refused", arguments: ["", "#12", "+12345", "#GGGGGG", "１２"])
    func badHex(text: String) {
        #expect(throws: HexColor.ParseError.self) { try HexColor(text) }
    }

    @Test("A ratio is never printed higher than it is")
    func formatting() {
        #expect(Contrast.formatted(4.5.nextDown) == "4.49:1")
        #expect(Contrast.formatted(4.35) == "4.35:1")
        #expect(Contrast.formatted(21) == "21.00:1")
    }

    @Test("A ratio that no colors have is printed within bounds")
    func oddRatios() {
        #expect([.nan, -.infinity].map(Contrast.formatted) == ["0.00:1", "0.00:1"])
        #expect([1e300, .infinity].map(Contrast.formatted) == ["1000000.00:1", "1000000.00:1"])
    }

    @Test("An adjusted color passes by little, and is missing only when none could pass")
    func adjusting() {
        var random = SeededGenerator(seed: 2)
        for ratio in [3, 4.5, 7] {
            for _ in 0..<300 {
                let (color, ground) = (random.color(), random.color())
                guard let result = color.adjusted(toContrast: ratio, with: ground) else {
                    #expect(
                        max(ground.contrast(with: HexColor(0)), ground.contrast(with: HexColor(0xFFFFFF)))
                            < ratio)
                    continue
                }
                #expect(result.contrast(with: ground) >= ratio)
                #expect(result == color || result.contrast(with: ground) < ratio * 1.02)
            }
        }
    }
}
