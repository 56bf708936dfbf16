import ReliefCore
import ReliefTokens

extension Page {
    var paletteSection: HTML {
        let source = themeName.map { ".reliefStyle(.\($0))" } ?? ThemeExport(theme).swift
        return """
            <section id="palette">
            <h2>Palette</h2>
            <p class="intro">Every role is solved from the surface \(Self.chip(theme.surface)) and the accent
            \(Self.chip(theme.accent)). A ratio is the lowest against anything that the role is drawn on. This
            page is styled with the same theme, as <a href="theme.css">CSS</a>.</p>
            <div class="cards">
            \(each: Appearance.allCases.map { Self.swatches(of: theme.palette(for: $0)) })
            <article class="card half"><header><h3>Colors that moved</h3>
            <p>A color moves only when it must, and as little as it can.</p></header>\(moves)</article>
            <article class="card half"><header><h3>In your app</h3><p>The Swift that makes this theme.</p></header>
            \(HTML.code(source))</article>
            </div>
            </section>
            """
    }

    private var moves: HTML {
        let items: [HTML] = theme.moves.map { move in
            """
            <li><span class="change">\(Self.dot(move.from))\(Self.dot(move.to))</span>
            <span>In \(move.appearance.title), \(move.change)</span></li>
            """
        }
        return items.isEmpty
            ? "<p>Every color was kept as given.</p>" : "<ul class=\"moves\">\(each: items)</ul>"
    }

    private static func swatches(of palette: Palette) -> HTML {
        let pairs = palette.pairs
        let items: [HTML] = Palette.Role.allCases.map { role in
            let lowest = pairs.filter { $0.role == role }.min { $0.measured < $1.measured }
            let ratio: HTML =
                lowest.map {
                    "<span><b>\(Contrast.formatted($0.measured))</b> needs \($0.needed.text)</span>"
                } ?? ""
            return """
                <li>\(dot(palette[role]))<div><b>\(role.rawValue)</b><code>\(palette[role])</code>\(ratio)</div></li>

                """
        }
        return """
            <article class="card full" data-for="\(palette.appearance.rawValue)">
            <header><h3>Roles in \(palette.appearance.title)</h3></header>
            <ul class="swatches">\(each: items)</ul>
            </article>

            """
    }

    private static func dot(_ color: HexColor) -> HTML {
        "<span class=\"dot\" style=\"background: \(color)\"></span>"
    }

    private static func chip(_ color: HexColor) -> HTML {
        "<code class=\"chip\">\(dot(color))\(color)</code>"
    }
}
