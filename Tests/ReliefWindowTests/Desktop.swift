import CX11
import Foundation
import ReliefTesting
import TestSupport
import Testing

/// An X server of the test's own, whose screen is a file.
final class Desktop {
    static let hasTools = tool("Xvfb") != nil && tool("xdotool") != nil

    private let scratch: Scratch
    private let server: Process
    let name: String

    nonisolated(nonsending) init(width: Int, height: Int) async throws {
        scratch = try Scratch()
        let number = try scratch.write("", to: "display")
        server = Process()
        let xvfb = try #require(Self.tool("Xvfb"), "Install it: sudo apt-get install xvfb")
        server.executableURL = URL(filePath: "/usr/bin/env")
        // A child of a Dispatch thread starts with its signals blocked, and one of a test that is killed would live
        // on. The server picks a display that is free, and writes its number once it is ready.
        server.arguments = [
            "--default-signal", "timeout", "900", xvfb.path, "-displayfd", "1", "-screen", "0",
            "\(width)x\(height)x24", "-fbdir", scratch.url.path,
            "-nolisten", "tcp", "-nocursor", "-noreset",
        ]
        server.standardOutput = try FileHandle(forWritingTo: number)
        server.standardError = FileHandle.nullDevice
        try server.run()
        let isReady = try await eventually { try String(contentsOf: number, encoding: .utf8).hasSuffix("\n") }
        if !isReady { server.terminate() }
        try #require(isReady, "Xvfb did not start.")
        name = try ":" + scratch.read("display").dropLast()
    }

    deinit { server.terminate() }

    @discardableResult
    nonisolated(nonsending) func xdotool(_ arguments: String...) async throws -> String {
        let xdotool = try #require(Self.tool("xdotool"), "Install it: sudo apt-get install xdotool")
        let run = try Program(xdotool, arguments, environment: ["DISPLAY": name])
        #expect(try await run.status() == 0, "xdotool \(arguments)")
        return try run.output
    }

    /// Whether the top left of the screen is exactly this picture.
    func shows(_ bitmap: Bitmap) throws -> Bool {
        // An XWD file: big-endian header fields, a color table, and then the rows.
        let file = try Data(contentsOf: scratch["Xvfb_screen0"])
        func field(_ index: Int) -> Int { file[4 * index..<4 * index + 4].reduce(0) { $0 << 8 | Int($1) } }
        let (start, stride) = (field(0) + 12 * field(19), field(12))
        return file.withUnsafeBytes { screen in
            bitmap.withPremultipliedPixels { pixels in
                (0..<bitmap.height).allSatisfy { y in
                    (0..<bitmap.width).allSatisfy { x in
                        let shown = screen.loadUnaligned(
                            fromByteOffset: start + y * stride + 4 * x, as: UInt32.self)
                        return (shown ^ pixels[y * bitmap.width + x]) & 0xFFFFFF == 0
                    }
                }
            }
        }
    }

    /// Does what a window manager does when the close button is clicked.
    func close(window: Window) throws {
        let display = try #require(XOpenDisplay(name))
        defer { XCloseDisplay(display) }
        var event = XEvent()
        (event.xclient.type, event.xclient.window, event.xclient.format) = (ClientMessage, window, 32)
        event.xclient.message_type = XInternAtom(display, "WM_PROTOCOLS", False)
        event.xclient.data.l.0 = Int(XInternAtom(display, "WM_DELETE_WINDOW", False))
        XSendEvent(display, window, False, NoEventMask, &event)
    }

    private static func tool(_ name: String) -> URL? {
        let folders = ProcessInfo.processInfo.environment["PATH"]?.split(separator: ":") ?? []
        return folders.map { "\($0)/\(name)" }.first(where: FileManager.default.isExecutableFile).map {
            URL(filePath: $0)
        }
    }
}

/// A running program, which is stopped with this object.
final class Program {
    private let scratch: Scratch
    private let process = Process()

    init(_ executable: URL, _ arguments: [String] = [], environment: [String: String]) throws {
        scratch = try Scratch()
        let log = try FileHandle(forWritingTo: scratch.write("", to: "log"))
        (process.executableURL, process.arguments) = (executable, arguments)
        process.environment = ProcessInfo.processInfo.environment.merging(environment) { $1 }
        (process.standardOutput, process.standardError) = (log, log)
        try process.run()
    }

    deinit { if process.isRunning { kill(process.processIdentifier, SIGKILL) } }

    var output: String { get throws { try scratch.read("log") } }

    /// The exit status, or `nil` if the program does not end.
    nonisolated(nonsending) func status() async throws -> Int32? {
        try await eventually { !process.isRunning } ? process.terminationStatus : nil
    }
}

/// Whether a condition comes true. The bound is a number of tries, so other tests cannot use it up.
nonisolated(nonsending) func eventually(_ condition: () throws -> Bool) async throws -> Bool {
    for _ in 0..<600 {
        if try condition() { return true }
        try await Task.sleep(for: .milliseconds(50))
    }
    return false
}
