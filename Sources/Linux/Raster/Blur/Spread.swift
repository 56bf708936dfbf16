import DisplayList
import Foundation

/// How far a blur or shadow carries its source, in pixels across and down.
struct Spread {
    /// The farthest that an effect may reach and still blur the same plan that is drawn.
    static let nearReach: Int = 512
    /// Below this sigma, neither a coarser grid nor moving by part of a pixel stays within two levels.
    private static let fineSigma: Double = 3.8

    var sigma: SIMD2<Double>
    var offset: SIMD2<Double>

    /// Whether the blur changes any pixel by a level.
    var isVisible: Bool { sigma.max() > 0.25 }

    /// Whether the source must be planned apart: it is far away, or sharp and moved by part of a pixel.
    var needsOwnPlan: Bool {
        3 * sigma.max() + max(offset.max(), -offset.min()) > Double(Self.nearReach)
            || (!isOffsetWhole && sigma.min() < Self.fineSigma)
    }

    var limitedToNear: Spread {
        Spread(sigma: pointwiseMin(sigma, SIMD2(repeating: Double(Self.nearReach / 3))), offset: offset)
    }

    /// The powers of two that bring each sigma under 128.
    var shrink: SIMD2<Int> {
        SIMD2(1 << Int(log2(max(sigma.x / 64, 1))), 1 << Int(log2(max(sigma.y / 64, 1))))
    }

    /// The side of the cells to blur on: a power of two that leaves sigma about three to six cells.
    var cell: Int {
        let fewest = isOffsetWhole && sigma.min() >= Self.fineSigma ? 2 : 1
        return max(fewest, 1 << Int(log2(max(sigma.min() / 2.8, 1))))
    }

    /// The pixels that can reach a window.
    func source(of window: PixelRect) -> PixelRect {
        window.offset(x: -Int(offset.x), y: -Int(offset.y))
            .outset(x: Int(3 * sigma.x) + 3 * cell, y: Int(3 * sigma.y) + 3 * cell)
    }

    private var isOffsetWhole: Bool { offset == offset.rounded(.down) }
}

extension Spread {
    /// Maps lengths in points. A stretched blur stays lined up with the canvas, even if it is also turned.
    init(sigma: CGFloat, x: CGFloat, y: CGFloat, transform: CGAffineTransform) {
        func pixels(_ length: Double, from lowest: Double) -> Double {
            (length.limited(to: lowest...PixelRect.reach) * 256).rounded() / 256
        }
        let move = CGPoint(x: transform.a * x + transform.c * y, y: transform.b * x + transform.d * y)
        self.init(
            sigma: SIMD2(
                pixels(sigma * hypot(transform.a, transform.c), from: 0),
                pixels(sigma * hypot(transform.b, transform.d), from: 0)),
            offset: SIMD2(pixels(move.x, from: -PixelRect.reach), pixels(move.y, from: -PixelRect.reach)))
    }
}
