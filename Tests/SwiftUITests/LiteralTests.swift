import ReliefTesting
import SwiftUI
import Testing

@MainActor
struct LiteralTests {
    @Test("A color literal is in sRGB")
    func colorLiteral() throws {
        let stage = show { Color(#colorLiteral(red: 1, green: 0.4, blue: 0.2, alpha: 1)) }
        #expect(try stage.render()[5, 5].hex == "#FF6633")
    }

    @Test("A resource asks the catalogs for its name")
    func resources() {
        #expect(Color(ColorResource(name: "ink", bundle: .main)) == Color("ink"))
        let stage = show { Label("Sun", image: ImageResource(name: "sun", bundle: .main)) }
        let error = #expect(throws: AssetError.self) { try stage.render() }
        #expect(error?.names == ["sun"])
    }
}
