import Foundation
import Testing

struct LinkTests {
    @Test func everyLinkLeadsSomewhere() throws {
        for page in try Manual.pages {
            for link in page.text.matches(of: /\]\(([^)#:]*)(?:#([a-z-]+))?\)/) {
                let target =
                    link.1.isEmpty
                    ? page.url : page.url.deletingLastPathComponent().appendingPathComponent(String(link.1))
                #expect(
                    FileManager.default.fileExists(atPath: target.path),
                    "\(link.0) in \(page.url.lastPathComponent)")
                guard let anchor = link.2 else { continue }
                let text = try String(contentsOf: target, encoding: .utf8).lowercased().replacing(
                    "`", with: "")
                #expect(
                    text.replacing(" ", with: "-").contains("#-\(anchor)\n"),
                    "\(link.0) in \(page.url.lastPathComponent)")
            }
        }
    }
}
