import DisplayList
import SwiftUI

extension Stage {
    /// Judges what is drawn now, and all that scrolling can show. The result is empty when all is well.
    ///
    /// ```swift
    /// let stage = Stage(size: CGSize(width: 393, height: 852)) { SettingsView() }
    /// #expect(try stage.audit() == [])
    /// ```
    ///
    /// ``Finding/Kind`` lists the rules. The audit draws its own pictures, at three pixels to a point and over
    /// the system's background, so the stage's scale makes no difference and its state, clock and scroll
    /// offsets stay as they are. The exception is a list or lazy container with rows out of sight: it is really
    /// scrolled and then put back, so its rows appear and disappear as they would for a user.
    public func audit() throws -> [Finding] {
        try auditReport().findings
    }

    /// Runs ``audit()``, and also tells how much was checked and how near it came to failing.
    public func auditReport() throws -> AuditReport {
        // A view may draw differently on a coarse screen, so it is asked for the scale of the audit's pictures.
        let ownScale = scale
        scale = Picture.scale
        defer { scale = ownScale }
        let output = try completeOutput()
        if output.hasLazyContent { return try scrollingAuditReport() }
        let drawing = drawing(of: output)
        let controls = ControlFinder(output, drawing: drawing).controls
        var text = TextCheck(drawing, output: output)
        var edges = EdgeCheck(controls, in: drawing, isAllRound: settings.increasedContrast)

        let tiles = try drawing.tiles()
        for page in try drawing.pages() {
            let scrolled = page.isEmpty ? drawing : drawing.scrolled(to: page)
            for tile in tiles {
                try text.measure(scrolled, in: tile)
                try edges.measure(scrolled, in: tile)
            }
        }

        var report = AuditReport()
        try text.add(to: &report)
        try edges.add(to: &report)
        report.findings += controls.flatMap(\.findings)
        report.elementCount += controls.count { !$0.isKey }
        return report
    }

    func drawing(of output: Output) -> Drawing {
        let screen = CGRect(x: 0, y: 0, width: max(0, size.width), height: max(0, size.height))
        return Drawing(
            output.items, screen: screen,
            isDark: (host.preferredColorScheme ?? settings.colorScheme) == .dark,
            travels: Dictionary(output.scrollers.map { ($0.tag, $0.travel) }) { first, _ in first })
    }
}
