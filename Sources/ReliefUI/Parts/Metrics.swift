import SwiftUI

/// The sizes of controls, at the current control size and text size.
struct Metrics: DynamicProperty {
    /// The least width and height of a touch target, from Apple's guidelines.
    static let target: CGFloat = 44
    static let cardRadius: CGFloat = 25
    /// Room between a label and a raised part, so that the part's shadow stays out from under the text.
    static let gap: CGFloat = 16

    @ScaledMetric(relativeTo: .body) private var bodyLine: CGFloat = 22
    @Environment(\.controlSize) private var controlSize
    @Environment(\.dynamicTypeSize) private var typeSize

    /// How much tracks, thumbs and padding grow. It is less than text does, to leave the text its room.
    var scale: CGFloat { min(max(bodyLine / 22, 1), 1.5) }

    /// Whether text is so large that parts should be stacked and not side by side.
    var prefersStacking: Bool { typeSize.isAccessibilitySize }

    /// The height of a button or field at the default text size.
    var baseHeight: CGFloat {
        switch controlSize {
        case .mini: 30
        case .small: 38
        case .large: 58
        case .extraLarge: 66
        default: 50
        }
    }

    /// The height of a button or field with one line of text.
    var height: CGFloat { max(baseHeight, bodyLine + 2 * verticalPadding - (baseHeight < 50 ? 8 : 0)) }

    var verticalPadding: CGFloat { baseHeight * 0.24 * scale }
    var horizontalPadding: CGFloat { baseHeight * 0.48 * (1 + scale) / 2 }

    /// A length of a switch, checkbox or other small part.
    func part(_ length: CGFloat) -> CGFloat { length * scale * (0.4 + 0.6 * baseHeight / 50) }

    /// The font of a label on a control, where the app has set none.
    var labelFont: Font {
        let font: Font =
            baseHeight < 35 ? .footnote : baseHeight < 50 ? .subheadline : baseHeight > 60 ? .title3 : .body
        return font.weight(.semibold)
    }

    /// A capsule for one line of text, which becomes a rounded rectangle when the text wraps.
    var pill: RoundedRectangle { RoundedRectangle(cornerRadius: height / 2, style: .continuous) }
}

extension View {
    /// Lets text take as many lines as it needs, and never be cut off.
    func wrapping() -> some View {
        fixedSize(horizontal: false, vertical: true)
    }

    /// Grows the view to the least size for a finger, and has all of a shape take touches.
    func touchTarget<S: Shape>(_ shape: S) -> some View {
        frame(minWidth: Metrics.target, minHeight: Metrics.target).contentShape(shape)
    }
}
