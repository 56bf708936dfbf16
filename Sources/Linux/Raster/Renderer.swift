import DisplayList
import Foundation

/// Turns display lists into pixels.
///
/// ```swift
/// let renderer = Renderer()
/// let bitmap = try renderer.render(items, size: CGSize(width: 393, height: 852), scale: 2)
/// ```
///
/// Keep one renderer for a run of frames: it paints only what changed since its last picture, and the
/// pixels are exactly those of a fresh renderer. Letting go of the last bitmap first saves a copy.
@MainActor
public final class Renderer {
    private let planner: Planner = .init()
    private var bitmap: Bitmap = .init(blank: .empty)
    private var steps: [Step] = []

    /// How many pixels the last call to `render` had to paint. Zero means that the picture is as before.
    public private(set) var paintedPixelCount: Int = 0

    /// Creates a renderer that has drawn nothing.
    public init() {}

    /// Draws items on a transparent canvas of `size` times `scale` pixels, rounded.
    ///
    /// An item whose geometry is not a number draws nothing, and the rest are unharmed.
    ///
    /// - Throws: ``RasterError`` if the picture is over ``Bitmap/maximumSide`` or
    ///   ``Bitmap/maximumPixelCount``, its size is not valid, groups nest over 2,000 deep, or a font that it
    ///   needs is missing.
    public func render(_ items: [DrawItem], size: CGSize, scale: CGFloat) throws -> Bitmap {
        let width = Double(size.width * scale).rounded()
        let height = Double(size.height * scale).rounded()
        guard scale > 0 else { throw RasterError.invalidSize(width: width, height: height) }
        let canvas = try Bitmap.bounds(width: width, height: height)

        planner.startFrame()
        defer { planner.backlog = Backlog() }
        let context = Planner.Context(transform: CGAffineTransform(scaleX: scale, y: scale), window: canvas)
        let plan = try planner.steps(for: items, in: context)
        planner.backlog.finish()

        let isSameSize = bitmap.width == canvas.width && bitmap.height == canvas.height
        let rects = (isSameSize ? Damage(canvas, from: steps, to: plan) : Damage(canvas)).rects
        paintedPixelCount = rects.reduce(0) { $0 + $1.area }
        if !isSameSize || paintedPixelCount == canvas.area {
            bitmap = Bitmap(blank: canvas)
        } else if paintedPixelCount > 0 {
            bitmap.makeUnique()
        }
        let surface = bitmap.surface
        forEachBand(rects, pixelCount: paintedPixelCount) { surface.cropped(to: $0).paint(plan) }
        steps = plan
        return bitmap
    }
}
