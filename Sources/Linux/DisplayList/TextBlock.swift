import Foundation

/// A font at one size.
public struct Typeface: Hashable, Sendable {
    /// The size in points.
    public var size: CGFloat
    /// The weight from 100 to 900, where 400 is regular.
    public var weight: Int = 400
    /// The distance between baselines. Without one, lines touch.
    public var leading: CGFloat?
    /// Whether letters slant.
    public var isItalic: Bool = false
    /// Whether all letters have one width.
    public var isMonospaced: Bool = false
    /// Whether all digits have one width.
    public var hasMonospacedDigits: Bool = false

    /// Creates a regular font.
    public init(size: CGFloat) {
        self.size = size
    }
}

/// Plain text and all that decides where its lines break.
public struct TextBlock: Hashable, Sendable {
    /// Where short lines sit in the block.
    public enum Alignment: Hashable, Sendable {
        case left, center, right
    }

    /// The characters. They are never read as markup.
    public var string: String
    /// The font.
    public var typeface: Typeface
    /// Where short lines sit.
    public var alignment: Alignment = .left
    /// The width at which lines wrap, between words if they can and inside one if not.
    public var maxWidth: CGFloat?
    /// The most lines to show. What is left over becomes an ellipsis.
    public var maxLines: Int?

    /// Creates a block that does not wrap.
    public init(_ string: String, typeface: Typeface) {
        self.string = string
        self.typeface = typeface
    }
}

/// The room that a block of text takes.
public struct TextMetrics: Equatable, Sendable {
    /// The width of the longest line, never over `maxWidth`, and the height of all lines.
    public var size: CGSize
    /// The distance from the top to the first baseline.
    public var firstBaseline: CGFloat
    /// The distance from the top to the last baseline.
    public var lastBaseline: CGFloat
    /// The number of lines shown: one or more.
    public var lineCount: Int
    /// Whether some of the text is not shown.
    public var isTruncated: Bool

    /// Creates the metrics.
    public init(
        size: CGSize, firstBaseline: CGFloat, lastBaseline: CGFloat, lineCount: Int, isTruncated: Bool
    ) {
        self.size = size
        self.firstBaseline = firstBaseline
        self.lastBaseline = lastBaseline
        self.lineCount = lineCount
        self.isTruncated = isTruncated
    }
}

/// Measures text for layout, exactly as it will be drawn.
@MainActor
public protocol TextMeasuring: AnyObject {
    /// The room that the block takes.
    func metrics(of block: TextBlock) -> TextMetrics
}
