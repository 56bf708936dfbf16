import Foundation
import ReliefCore

extension ThemeExport {
    /// A style sheet with each role as a custom property, such as `--relief-secondary-text`, and the classes
    /// `relief-raised`, `relief-sunken`, `relief-convex`, `relief-concave` and `relief-card`.
    ///
    /// It follows `prefers-color-scheme` and `prefers-contrast`. The attribute `data-relief-appearance`, set
    /// to the name of an `Appearance`, fixes the appearance of an element and all inside it.
    public var css: String {
        var rules = ["/* A Relief theme. Give the page the class relief-surface. */"]
        for appearance in Appearance.allCases {
            let conditions =
                (appearance.isDark ? ["(prefers-color-scheme: dark)"] : [])
                + (appearance.isHighContrast ? ["(prefers-contrast: more)"] : [])
            let root = Self.rule(":root", properties(for: appearance))
            let lines =
                conditions.isEmpty ? root : Self.rule("@media \(conditions.joined(separator: " and "))", root)
            rules.append(lines.joined(separator: "\n"))
        }
        for appearance in Appearance.allCases {
            let selector = "[data-relief-appearance=\"\(appearance.rawValue)\"]"
            rules.append(Self.rule(selector, properties(for: appearance)).joined(separator: "\n"))
        }
        rules.append(Self.surfaceClass)
        rules += ExportedSurface.allCases.map(Self.rule(for:))
        return rules.joined(separator: "\n\n") + "\n"
    }

    private static let surfaceClass: String = """
        .relief-surface {
          color: var(--relief-text);
          background: var(--relief-surface);
          accent-color: var(--relief-accent);
        }
        """

    private static func rule(_ head: String, _ lines: [String]) -> [String] {
        ["\(head) {"] + lines.map { "  " + $0 } + ["}"]
    }

    // A rim is a gradient that shows through a clear border, which works on inputs too, unlike ::before.
    private static func rule(for kind: ExportedSurface) -> String {
        let face = "var(--relief-\(kind.rawValue)-face)"
        let base = "--relief-\(kind.base.rawValue)"
        let lines = [
            "color: var(--relief-text);",
            "background: \(face) border-box padding-box, var(\(base)-rim) border-box, \(face) border-box;",
            "border: var(\(base)-rim-width) solid transparent;", "box-shadow: var(\(base)-shadow);",
        ]
        return rule(".relief-\(kind.rawValue)", lines + (kind == .card ? ["border-radius: 25px;"] : []))
            .joined(separator: "\n")
    }

    private func properties(for appearance: Appearance) -> [String] {
        let palette = theme.palette(for: appearance)
        var values = Palette.Role.allCases.map {
            ($0.rawValue.kebabCased, palette[$0].srgb.css)
        }
        for kind in ExportedSurface.allCases {
            let surface = kind.surface(in: palette, style: theme.style)
            values.append(("\(kind.rawValue)-face", surface.gradient(surface.face)))
            guard kind == kind.base else { continue }
            values.append(("\(kind.rawValue)-rim", surface.gradient(surface.rim)))
            values.append(("\(kind.rawValue)-rim-width", surface.rimWidth.pixels))
            values.append(("\(kind.rawValue)-shadow", surface.boxShadow))
        }
        return ["color-scheme: \(palette.takesLightText ? "dark" : "light");"]
            + values.map { "--relief-\($0): \($1);" }
    }
}

extension Surface {
    fileprivate var boxShadow: String {
        let layers = boxShadows.map { shade, blur, isInset in
            "\(isInset ? "inset " : "")\(shade.x.pixels) \(shade.y.pixels) \(blur.pixels) \(shade.color.css)"
        }
        return layers.isEmpty ? "none" : layers.joined(separator: ", ")
    }

    fileprivate func gradient(_ stops: [Stop]) -> String {
        guard !stops.isEmpty else { return "none" }
        let colors = stops.map { "\($0.color.css) \(($0.location * 100).text(decimals: 1))%" }
        return "linear-gradient(\(direction), \(colors.joined(separator: ", ")))"
    }

    // A gradient toward a corner bends with the proportions of the box just as the surface's own axis does.
    private var direction: String {
        let right = shadedPoint.x - litPoint.x
        let down = shadedPoint.y - litPoint.y
        guard abs(abs(right) - abs(down)) < 1e-6 else {
            return "\((atan2(right, -down) * 180 / .pi).text(decimals: 1))deg"
        }
        return "to \(down > 0 ? "bottom" : "top") \(right > 0 ? "right" : "left")"
    }
}

extension SRGB {
    /// `#rrggbb`, with two more digits only if the color is translucent.
    var css: String {
        let opacity = alpha < 1 ? String(format: "%02x", Int((alpha.clamped(to: 0...1) * 255).rounded())) : ""
        return HexColor(self).description.lowercased() + opacity
    }
}

extension Double {
    fileprivate var pixels: String { text(decimals: 2) + "px" }
}
