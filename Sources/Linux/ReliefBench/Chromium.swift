import Foundation

/// Times drawing on the software canvas of a headless Chromium.
enum Chromium {
    /// The median time of the `draw` script, or nil with a note if Chromium cannot be run.
    ///
    /// Both scripts see `context`, the canvas's 2D context, and `makeContext()`, which gives another. Starting
    /// the browser, making canvases and running `setUp` are not timed.
    static func time(width: Int, height: Int, setUp: String = "", draw: String) throws -> (
        name: String, milliseconds: Double
    )? {
        guard let browser = executable else {
            note(
                "Chromium is not on the PATH, so there is no comparison. To get it: sudo apt-get install chromium"
            )
            return nil
        }
        let page = """
            <body><script>
            const makeContext = () => Object.assign(document.createElement("canvas"), {width: \(width), height: \(height)})
                .getContext("2d", {willReadFrequently: true});
            const context = makeContext(), times = [];
            \(setUp)
            for (let run = 0; run < \(Timing.warmUps + Timing.runs); run++) {
                const start = performance.now();
                \(draw)
                context.getImageData(0, 0, 1, 1);  // A canvas only records until it is read.
                times.push(performance.now() - start);
            }
            document.body.textContent = "times " + times.slice(\(Timing.warmUps)).join(" ") + " end";
            </script>
            """
        let times = try show(page, in: browser).split(separator: " ").compactMap { Double($0) }
        guard times.count == Timing.runs else {
            note("\(browser.path) did not finish the page, so there is no comparison.")
            return nil
        }
        return ("Chromium", times.percentile(50))
    }

    private static var executable: URL? {
        let folders = ProcessInfo.processInfo.environment["PATH"]?.split(separator: ":") ?? []
        return folders.flatMap { ["\($0)/chromium", "\($0)/chromium-browser"] }
            .first(where: FileManager.default.isExecutableFile).map { URL(filePath: $0) }
    }

    /// The page's markup once its script has run.
    private static func show(_ page: String, in browser: URL) throws -> String {
        let folder = URL.temporaryDirectory.appending(path: "relief-bench-\(UUID().uuidString)")
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        let file = folder.appending(path: "page.html")
        try Data(page.utf8).write(to: file)

        // Chromium refuses to start its sandbox as root. It is shown only this page, and can resolve no host.
        return try output(
            of: browser,
            arguments: (getuid() == 0 ? ["--no-sandbox"] : []) + [
                "--headless", "--disable-gpu", "--disable-background-networking", "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND", "--user-data-dir=\(folder.path)/profile",
                "--dump-dom", file.absoluteString,
            ])
    }
}
