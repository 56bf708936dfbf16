import Foundation

/// Deferred work, to be shared among the cores before painting starts.
///
/// Left to the painting threads, which want the same stencils in the same order, a quarter of their time went
/// on waiting for each other.
struct Backlog {
    private struct Job: Sendable {
        let pixelCount: Int
        let run: @Sendable () -> Void
    }

    private var waves: [Int: [Job]] = [:]

    /// Defers work that depends only on earlier waves, and takes about as long as painting so many pixels.
    mutating func add<Value>(wave: Int, pixelCount: Int, _ make: @escaping @Sendable () -> Value) -> Deferred<
        Value
    > {
        let deferred = Deferred(make)
        waves[wave, default: []].append(Job(pixelCount: pixelCount) { _ = deferred.value })
        return deferred
    }

    func finish() {
        for (_, jobs) in waves.sorted(by: { $0.key < $1.key }) {
            // A lone job stays on this thread, where it can spread over the cores itself.
            if jobs.count > 1, jobs.reduce(0, { $0 + $1.pixelCount }) >= parallelPixelCount {
                DispatchQueue.concurrentPerform(iterations: jobs.count) { jobs[$0].run() }
            } else {
                for job in jobs { job.run() }
            }
        }
    }
}
