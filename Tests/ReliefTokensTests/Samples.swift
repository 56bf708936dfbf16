import Foundation
import ReliefCore
import ReliefTokens
import TestSupport

/// Small valid files of each kind, which tests vary and break.
enum Samples {
    static let colorSet = """
        {"colors": [
          {"idiom": "universal", "color": {"color-space": "srgb",
            "components": {"red": "0xF0", "green": "228", "blue": "0.843", "alpha": "1.000"}}},
          {"idiom": "universal", "appearances": [{"appearance": "luminosity", "value": "dark"}],
            "color": {"color-space": "display-p3", "components": {"red": 0.2, "green": 0.18, "blue": 0.16}}}
        ], "info": {"author": "xcode", "version": 1}}
        """

    static let tokens = """
        {"base": {"$type": "color",
          "sand": {"$value": {"colorSpace": "oklch", "components": [0.92, 0.02, 70], "alpha": 1}},
          "ink": {"$value": "hsl(30 40% 20%)"},
          "veil": {"$value": "rgba({base.ink}, 0.5)"}},
         "warm": {"$extends": "{base}", "page": {"$ref": "#/base/sand/$value"}}}
        """

    static let sets = """
        {"core": {"gray": {"value": "#888888", "type": "color"}},
         "day": {"page": {"value": "#eeeeee", "type": "color"}},
         "night": {"page": {"value": "#222222", "type": "color"}},
         "parts": {"card": {"value": "{page}", "type": "color"}, "line": {"value": "{gray}", "type": "color"}},
         "$themes": [{"selectedTokenSets": {"core": "source", "day": "enabled", "night": "disabled", "parts": "enabled"}}],
         "$metadata": {"tokenSetOrder": ["core", "day", "night", "parts"]}}
        """

    static let theme = """
        {"version": 1, "surface": "#F0E4D7", "accent": "#C2542D", "style": {"depth": 1.5, "rim": "ring"},
         "shading": {"method": "hsl", "lighten": 0.1, "darken": 0.2}, "palettes": {"light": {"text": "#221100"}}}
        """

    static let all = [colorSet, tokens, sets, theme]
}

extension ColorFile {
    init(data: Data) throws {
        let scratch = try Scratch()
        defer { withExtendedLifetime(scratch) {} }
        try self.init(contentsOf: scratch.write(data, to: "sample.json"))
    }

    init(text: String) throws {
        try self.init(data: Data(text.utf8))
    }

    func hex(_ name: String, _ appearance: Appearance = .light) throws -> HexColor {
        try HexColor(color(named: name).color(for: appearance))
    }

}

extension SRGB {
    func isWithin(_ tolerance: Double, of parts: [Double]) -> Bool {
        parts.count == 4 && zip([red, green, blue, alpha], parts).allSatisfy { abs($0 - $1) <= tolerance }
    }
}
