import Foundation
import ReliefCore

/// An accessibility problem in a view, and what to do about it.
public struct Finding: Sendable, Equatable, Codable {
    /// A rule of the audit.
    public enum Kind: String, Sendable, Codable, CaseIterable {
        /// Text or a symbol is too close to what is behind it. The figures are contrast ratios.
        case textContrast
        /// A control's boundary or identifying mark is too faint. The figures are contrast ratios.
        case edgeContrast
        /// A control's touch target is too small. The figures are the shorter side, in points.
        case smallTarget
        /// VoiceOver has nothing to call a control. The figures count names.
        case missingName
        /// Text is truncated, clipped or partly covered. The figures are the share that shows, from 0 to 1.
        case textCutOff
        /// A control is clipped, with no way to scroll to it. The figures are the share that shows.
        case controlClipped
    }

    /// The rule that is broken.
    public let kind: Kind
    /// What breaks it, such as `button 'Save'`.
    public let element: String
    /// The figure that was found, unrounded.
    public let measured: Double
    /// The least figure that passes.
    public let needed: Double
    /// What was found and what is needed, in words. Figures in it are rounded down.
    public let problem: String
    /// What to try.
    public let remedy: String
}

extension Finding: CustomStringConvertible {
    /// The element, the problem and the remedy on one line.
    public var description: String { "\(element) \(problem). \(remedy)" }
}

extension Finding {
    /// The least width and height of a touch target, in points.
    static let targetSide: Double = 44

    static func faintText(_ element: String, _ worst: ColorPair) -> Finding {
        Finding(
            kind: .textContrast, element: element, measured: worst.ratio, needed: Contrast.text,
            problem: "has a contrast of \(Contrast.formatted(worst.ratio)) (\(worst)) and needs 4.5:1",
            remedy: """
                Use a color further from its background, such as .reliefText, at full opacity, and keep the \
                text clear of its neighbors' shadows.
                """)
    }

    static func faintEdge(_ element: String, ratio: Double, isAllRound: Bool) -> Finding {
        let extent = isAllRound ? "all round" : "along a third of its outline"
        return Finding(
            kind: .edgeContrast, element: element, measured: ratio, needed: Contrast.graphics,
            problem: "has a boundary of \(Contrast.formatted(ratio)) \(extent) and needs 3:1",
            remedy: isAllRound
                ? "Under Increase Contrast, give it a solid border, such as .reliefEdge."
                : "Give it a rim, such as .reliefEdge, or a firm look, such as .key. Soft shadows are too faint."
        )
    }

    static func smallTarget(_ element: String, size: CGSize) -> Finding {
        Finding(
            kind: .smallTarget, element: element, measured: min(size.width, size.height), needed: targetSide,
            problem: "takes touches in \(tenths(size.width)) by \(tenths(size.height)) pt and needs 44 by 44",
            remedy: "Inside its label or style, add .frame(minWidth: 44, minHeight: 44) and a .contentShape.")
    }

    static func missingName(_ element: String, hasSymbolName: Bool) -> Finding {
        Finding(
            kind: .missingName, element: element, measured: 0, needed: 1,
            problem: hasSymbolName
                ? "has only the name of its symbol and needs one that says what it does"
                : "has no name for VoiceOver and needs one",
            remedy: "Give it a title or an .accessibilityLabel.")
    }

    static func truncatedText(_ element: String, lines: Int, of wanted: Int) -> Finding {
        Finding(
            kind: .textCutOff, element: element, measured: Double(lines) / Double(wanted), needed: 1,
            problem: "is truncated: it has \(lines) \(lines == 1 ? "line" : "lines") and needs \(wanted)",
            remedy: "Let it wrap: drop its line limit or fixed size, or put it in a ScrollView.")
    }

    static func hiddenText(_ element: String, share: Double) -> Finding {
        Finding(
            kind: .textCutOff, element: element, measured: share, needed: 1,
            problem: "is cut off: \(tenths(share * 100))% of its ink shows and it needs 100%",
            remedy: "Give it room, move what clips or covers it, or put it in a ScrollView.")
    }

    static func clippedControl(_ element: String, share: Double) -> Finding {
        Finding(
            kind: .controlClipped, element: element, measured: share, needed: 1,
            problem: "is clipped: \(tenths(share * 100))% of it can be brought into view and it needs 100%",
            remedy: "Give it room, or put it in a ScrollView.")
    }

    /// A name in quotes, on one line and of a length to read.
    static func quote(_ name: String) -> String {
        let words = name.prefix(80).split(whereSeparator: \.isNewline).joined(separator: " ")
        return "'\(words)\(name.dropFirst(80).isEmpty ? "" : "…")'"
    }

    private static func tenths(_ value: Double) -> String {
        String(format: "%g", (value * 10 + 1e-6).rounded(.down) / 10)
    }
}
