import Foundation

/// Clears temporary folders away before a signal ends the program.
///
/// A signal that the program ignores or handles itself is left alone.
enum Interrupts {
    /// The temporary folders that exist. Only `deferring` gives them out.
    nonisolated(unsafe) private static var folders: Set<URL> = []
    private static let lock: NSLock = .init()

    /// A handler may do next to nothing, so it writes its signal's number here for a thread to act on.
    private static let pipeEnd: Int32 = {
        let pipe = Pipe()
        Thread.detachNewThread {
            guard let number = try? pipe.fileHandleForReading.read(upToCount: 1)?.first else { return }
            end(by: Int32(number))
        }
        return pipe.fileHandleForWriting.fileDescriptor
    }()

    private static let handlers: Void = {
        _ = pipeEnd
        for number in [SIGINT, SIGTERM, SIGHUP, SIGPIPE] {
            var former = sigaction()
            sigaction(number, nil, &former)
            let handler = signal(number) { number in
                var byte = UInt8(truncatingIfNeeded: number)
                _ = write(Interrupts.pipeEnd, &byte, 1)
            }
            if handler != nil { sigaction(number, &former, nil) }
        }
    }()

    /// Runs `body` wholly before an interrupt takes effect, or not at all. It may change the folders to clear.
    static func deferring<Value>(_ body: (inout Set<URL>) throws -> Value) rethrows -> Value {
        _ = handlers
        lock.lock()
        defer { lock.unlock() }
        return try body(&folders)
    }

    private static func end(by number: Int32) {
        // The lock is never given back, so no other write can start or finish.
        lock.lock()
        for folder in folders {
            // Another thread may still be adding files, until it finds its folder gone.
            for _ in 0..<100 where folder.itemType != nil { try? FileManager.default.removeItem(at: folder) }
        }
        signal(number, SIG_DFL)
        kill(getpid(), number)
    }
}
