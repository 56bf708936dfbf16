import ReliefGallery
import SwiftUI
import TestSupport
import Testing

#Preview("../../<script>\"A\"", traits: .fixedLayout(width: 120, height: 60)) {
    Text(verbatim: "<i>").foregroundStyle(.black)
}

#Preview("日本", traits: .fixedLayout(width: 40, height: 40)) { Color.red }

#Preview("中文", traits: .fixedLayout(width: 40, height: 40)) { Color("Missing") }

@MainActor
struct PreviewGalleryTests {
    @Test(
        "Titles stay text, every link leads to a file in the folder, and a second run keeps the user's files")
    func gallery() async throws {
        let scratch = try Scratch()
        let folder = scratch.url.appendingPathComponent("site")
        let previews = Previews.app.filter { $0.module == "ReliefGalleryTests" }
        try await Previews.writeGallery(of: previews, in: [.mirrored], to: folder)
        try "Mine".write(to: folder.appendingPathComponent("notes.txt"), atomically: false, encoding: .utf8)
        let index = try await Previews.writeGallery(
            of: previews, in: [.light, .dark], accepting: [.init(.textContrast, because: "<u>Known")],
            title: "<App>", to: folder)

        let html = try String(contentsOf: index, encoding: .utf8)
        #expect(["<script", "<i>", "<u>", "<App>"].allSatisfy { !html.contains($0) })
        #expect(html.contains("Previews: 3. Findings: 1. Accepted: 1.") && html.contains("日本"))
        let linked = Set(html.matches(of: /"pictures\/([^"]*)"/).map { String($0.1) })
        let files = FileManager.default
        #expect(try linked == Set(files.contentsOfDirectory(atPath: folder.path + "/pictures")))
        #expect(linked.count == 5)
        #expect(try files.contentsOfDirectory(atPath: scratch.url.path) == ["site"])
        #expect(files.fileExists(atPath: folder.path + "/notes.txt"))
    }

    @Test func theCatalogHasPreviewsThatAreNotTheApps() throws {
        let buttons = try #require(
            Previews.all.first { $0.module == "ReliefCatalog" && $0.name == "Buttons" })
        #expect(try !buttons.stage().accessibilityElements().isEmpty)
        #expect(!Previews.app.contains { $0.id == buttons.id })
    }
}
