/// The stencils and blurs still to be computed, which are shared among the cores before painting starts.
///
/// Painting threads want the same stencils in the same order. If they computed them on demand, they would
/// spend a quarter of their time waiting for each other.
struct Backlog {
    private struct Job: Sendable {
        let pixelCount: Int
        let run: @Sendable () -> Void
    }

    private var waves: [Int: [Job]] = [:]

    /// Queues a job. Waves run in ascending order, so a job may depend only on those of lower waves.
    /// `pixelCount` estimates its cost, as a number of pixels painted.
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
                Crew.shared.share(jobs.count) { jobs[$0].run() }
            } else {
                for job in jobs { job.run() }
            }
        }
    }
}
