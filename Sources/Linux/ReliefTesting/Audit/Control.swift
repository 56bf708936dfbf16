import DisplayList
import SwiftUI

/// An interactive control: its accessibility elements, its touch targets and the marks that draw it.
struct Control {
    /// Its VoiceOver elements. A tappable card may have several, and a bare gesture none.
    var nodes: [AccessibilityNode]
    var targets: [TouchTarget]
    var isEnabled: Bool
    /// Whether it is one of several buttons in a larger control, such as a stepper. Size and name are then
    /// checked on the larger control.
    var isKey: Bool = false
    var marks: [Mark] = []

    var isTextField: Bool { nodes.contains(where: \.isTextField) }
    var isAdjustable: Bool { nodes.contains { $0.adjust != nil } }
    var isToggle: Bool { nodes.contains { $0.traits.contains(.isToggle) } }
    var frame: CGRect {
        (nodes.isEmpty ? targets.map(\.bounds) : nodes.map(\.frame)).reduce(.null) { $0.union($1) }
    }

    var name: String {
        let kind =
            isTextField
            ? "text field"
            : isToggle
                ? "toggle"
                : isAdjustable ? "adjustable" : targets.contains(where: \.isButton) ? "button" : "control"
        let title = nodes.lazy.compactMap { $0.spokenName ?? $0.identifier }.first
        let place = String(format: "at (%.0f, %.0f)", frame.midX, frame.midY)
        return "\(isKey ? "a key of " : "")\(kind) \(title.map(Finding.quote) ?? place)"
    }

    /// What is wrong with its size, its name and its place. None of these needs a picture.
    var findings: [Finding] {
        guard !isKey else { return [] }
        var findings: [Finding] = []
        // A tap anywhere in a field starts editing, so only its largest target counts.
        let areas = (targets.isEmpty ? [frame] : targets.map(\.bounds))
            .sorted { $0.shorterSide < $1.shorterSide }
        if isEnabled, let area = isTextField ? areas.last : areas.first,
            area.shorterSide < Finding.targetSide - 1e-3
        {
            findings.append(.smallTarget(name, size: area.size))
        }
        if !nodes.contains(where: { $0.spokenName != nil && !$0.isNamedBySymbol }) {
            findings.append(.missingName(name, hasSymbolName: nodes.contains(where: \.isNamedBySymbol)))
        }
        if let reach = nodes.first?.reach ?? targets.first?.reach, !frame.isEmpty,
            !reach.outset(by: 0.5).encloses(frame)
        {
            findings.append(.clippedControl(name, share: reach.intersection(frame).area / frame.area))
        }
        return findings
    }

    /// The tags of the groups that draw it.
    var tags: Set<Int> { Set(targets.compactMap(\.tag) + (isKey ? [] : nodes.map(\.tag))) }
}

extension AccessibilityNode {
    fileprivate var spokenName: String? { label.flatMap { $0.allSatisfy(\.isWhitespace) ? nil : $0 } }
}
