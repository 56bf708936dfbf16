/// The fewest pixels whose work outweighs waking another thread.
let parallelPixelCount: Int = 200_000

/// Runs the body for each band, on all cores if there are enough pixels to be worth it.
///
/// A thread takes neighboring bands together, since they read the same stencils and blurs.
func forEachBand(_ bands: [PixelRect], pixelCount: Int, _ body: @Sendable (PixelRect) -> Void) {
    let shares = min(bands.count, 6 * Crew.size)
    guard pixelCount >= parallelPixelCount, shares > 1 else { return bands.forEach(body) }
    Crew.shared.share(shares) { share in
        bands[bands.count * share / shares..<bands.count * (share + 1) / shares].forEach(body)
    }
}
