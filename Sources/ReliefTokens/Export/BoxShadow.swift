import ReliefCore

/// One layer of a shadow, as CSS and design tokens describe it. Lengths are pixels.
struct BoxShadow {
    let color: SRGB
    let x: Double
    let y: Double
    var blur: Double = 0
    var spread: Double = 0
    let isInset: Bool
}

extension BoxShadow {
    /// A CSS blur is twice a shade's radius.
    fileprivate init(_ shade: Surface.Shade, spread: Double, isInset: Bool) {
        self.init(
            color: shade.color, x: shade.x, y: shade.y, blur: 2 * shade.radius, spread: spread,
            isInset: isInset)
    }
}

extension Surface {
    /// The line along the outline. A surface at rest has no focus ring, and so one line at most.
    var outline: Line? { lines.first }

    /// The shades, front to back as CSS lists them.
    ///
    /// An inset shadow starts inside a border, so it is spread back by `borderWidth` to start at the outline.
    func boxShadows(borderWidth: Double = 0) -> [BoxShadow] {
        let outer = casts.map { BoxShadow($0.shade, spread: -$0.inset, isInset: false) }
        let inner = innerShades.map { BoxShadow($0, spread: -borderWidth, isInset: true) }
        return (outer + inner).reversed()
    }
}
