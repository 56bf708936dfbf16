/// Memory for numbers, with slack at the end so that a vector load may run past the last of them.
///
/// Threads share a buffer only to read it, or to write rows of their own.
final class Buffer<Element: FixedWidthInteger & BitwiseCopyable>: @unchecked Sendable {
    let start: UnsafeMutablePointer<Element>

    /// Creates a buffer whose numbers are not set.
    init(count: Int) {
        start = .allocate(capacity: count + 32)
    }

    convenience init(zeros count: Int) {
        self.init(count: count)
        UnsafeMutableRawPointer(start).initializeMemory(
            as: UInt8.self, repeating: 0, count: count * MemoryLayout<Element>.size)
    }

    deinit {
        start.deallocate()
    }
}

/// A view of premultiplied ARGB pixels, with coordinates of its own. It keeps its memory alive.
struct Surface: Sendable {
    private let storage: Buffer<UInt32>
    let stride: Int
    /// The index that the pixel at (0, 0) would have.
    private var zero: Int
    private(set) var bounds: PixelRect

    init(_ storage: Buffer<UInt32>, bounds: PixelRect) {
        self.storage = storage
        self.bounds = bounds
        stride = bounds.width
        zero = -bounds.minY * stride - bounds.minX
    }

    /// Creates a surface whose pixels are not set.
    init(bounds: PixelRect) {
        self.init(Buffer(count: bounds.area), bounds: bounds)
    }

    func pointer(x: Int, y: Int) -> UnsafeMutablePointer<UInt32> {
        storage.start + (zero &+ y &* stride &+ x)
    }

    func row(_ y: Int) -> UnsafeMutablePointer<UInt32> {
        pointer(x: bounds.minX, y: y)
    }

    func cropped(to rect: PixelRect) -> Surface {
        var result = self
        result.bounds = bounds.intersection(rect)
        return result
    }

    /// The same pixels, with coordinates counted from a new origin.
    func relative(toX x: Int, y: Int) -> Surface {
        var result = self
        result.bounds = bounds.offset(x: -x, y: -y)
        result.zero += y * stride + x
        return result
    }
}
