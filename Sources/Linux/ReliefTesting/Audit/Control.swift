import DisplayList
import SwiftUI

/// Something that a person works: what VoiceOver says of it, what takes its touches and what draws it.
struct Control {
    /// Its stops for VoiceOver. A tappable card may have several, and a bare gesture none.
    private(set) var nodes: [AccessibilityNode]
    private(set) var targets: [TouchTarget]
    private(set) var isEnabled: Bool
    /// Whether it is one of several buttons in a larger control, such as a stepper, which answers for it.
    private(set) var isKey: Bool = false
    private(set) var marks: [Mark] = []

    var isTextField: Bool { nodes.contains(where: \.isTextField) }
    var isAdjustable: Bool { nodes.contains { $0.adjust != nil } }
    var isToggle: Bool { nodes.contains { $0.traits.contains(.isToggle) } }
    var frame: CGRect {
        (nodes.isEmpty ? targets.map(\.bounds) : nodes.map(\.frame)).reduce(.null) { $0.union($1) }
    }

    var name: String {
        let kind: String =
            isTextField
            ? "text field"
            : isToggle
                ? "toggle"
                : isAdjustable ? "adjustable" : targets.contains(where: \.isButton) ? "button" : "control"
        let title: String? = nodes.lazy.compactMap { $0.spokenName ?? $0.identifier }.first
        let place: String = String(format: "at (%.0f, %.0f)", frame.midX, frame.midY)
        return "\(isKey ? "a key of " : "")\(kind) \(title.map(Finding.quote) ?? place)"
    }

    /// What is wrong with its size, its name and its place. None of these needs a picture.
    var findings: [Finding] {
        guard !isKey else { return [] }
        var findings: [Finding] = []
        // A tap anywhere in a field starts editing, so only its largest target counts.
        let areas: [CGRect] = (targets.isEmpty ? [frame] : targets.map(\.bounds))
            .sorted { $0.shorterSide < $1.shorterSide }
        if isEnabled, let area: CGRect = isTextField ? areas.last : areas.first,
            area.shorterSide < Finding.targetSide - 1e-3
        {
            findings.append(.smallTarget(name, size: area.size))
        }
        if !nodes.contains(where: { $0.spokenName != nil && !$0.isNamedBySymbol }) {
            findings.append(.missingName(name, hasSymbolName: nodes.contains(where: \.isNamedBySymbol)))
        }
        if let reach: CGRect = nodes.first?.reach ?? targets.first?.reach, !frame.isEmpty,
            !reach.outset(by: 0.5).encloses(frame)
        {
            findings.append(.clippedControl(name, share: reach.intersection(frame).area / frame.area))
        }
        return findings
    }

    /// The controls of a frame, in reading order, then any gestures that VoiceOver cannot find.
    static func all(in output: Output, drawing: Drawing) -> [Control] {
        let allTargets: [TouchTarget] = output.touchTargets.filter(\.bounds.isFinite)
        let targets: [ObjectIdentifier: TouchTarget] = Dictionary(allTargets.map { ($0.id, $0) }) { a, _ in a
        }
        let stops: [(node: AccessibilityNode, targets: [TouchTarget])] = output.accessibility.flatMap(
            \.leaves
        )
        .filter(\.frame.isFinite).map { node in
            let ids: [ObjectIdentifier] = node.touchTargets.map(\.id)
            // Under a content shape, a view takes no touches of its own.
            let around: [ObjectIdentifier] = node.enclosingTarget.map { [$0] } ?? []
            return (node, (ids.isEmpty ? around : ids).compactMap { targets[$0] })
        }
        let users: [ObjectIdentifier: [Int]] = stops.reduce(into: [:]) { users, stop in
            for target in stop.targets { users[target.id, default: []].append(stop.node.tag) }
        }
        // A gesture around other controls, or over the whole screen, is a convenience and not a control itself.
        var containers: Set<ObjectIdentifier> = []
        for target in allTargets {
            containers.formUnion(target.ancestors.filter { users[$0] != users[target.id] })
            if !target.isButton, target.bounds.encloses(drawing.screen), drawing.screen.shorterSide > 200 {
                containers.insert(target.id)
            }
        }

        var controls: [Control] = []
        var places: [ObjectIdentifier: Int] = [:]
        for (node, touched) in stops {
            var own: [TouchTarget] = touched.filter { $0.isButton || !containers.contains($0.id) }
            if node.isTextField {
                own += touched.flatMap(\.ancestors).compactMap { targets[$0] }
                    .filter { $0.bounds.height <= node.frame.height + Self.fieldPadding * 2 }
            }
            let isWorked: Bool = node.isTextField || node.adjust != nil || node.traits.contains(.isToggle)
            let isPressed: Bool = node.activate != nil || node.traits.contains(.isButton)
            guard isWorked || (isPressed && own.isEmpty == touched.isEmpty) else { continue }
            if own.count == 1, let place: Int = places[own[0].id] {
                controls[place].nodes.append(node)
                continue
            }
            for target in own { places[target.id] = controls.count }
            controls.append(Control(nodes: [node], targets: own, isEnabled: node.isEnabled))
        }
        for target in allTargets where places[target.id] == nil && !containers.contains(target.id) {
            let nodes: [AccessibilityNode] = stops.map(\.node).filter {
                users[target.id]?.contains($0.tag) == true
            }
            let isEnabled: Bool = target.tag.map(output.disabledTags.contains) != true
            controls.append(Control(nodes: nodes, targets: [target], isEnabled: isEnabled))
        }
        return drawn(controls + controls.flatMap(\.keys), in: drawing, disabledTags: output.disabledTags)
    }

    /// The most that the box of a text field stands off from its text, in points.
    private static let fieldPadding: CGFloat = 30

    private var keys: [Control] {
        let buttons: [TouchTarget] = targets.filter(\.isButton)
        guard buttons.count > 1 else { return [] }
        return buttons.map { Control(nodes: nodes, targets: [$0], isEnabled: isEnabled, isKey: true) }
    }

    private var tags: Set<Int> { Set(targets.compactMap(\.tag) + (isKey ? [] : nodes.map(\.tag))) }

    /// Gives each control its marks, and any background that is put on it from outside.
    private static func drawn(_ controls: [Control], in drawing: Drawing, disabledTags: Set<Int>) -> [Control]
    {
        let shown: [Mark] = drawing.marks.filter(\.isMeantToShow)
        let claimed: Set<Int> = Set(controls.flatMap(\.tags))
        let loose: [Mark] = shown.filter { mark in
            !mark.isGlyph && !mark.isInside(claimed) && !mark.bounds.encloses(drawing.screen)
        }
        return controls.map { control in
            var control: Control = control
            let (tags, frame): (Set<Int>, CGRect) = (control.tags, control.frame)
            control.marks = shown.filter { $0.isInside(tags) && !$0.isInside(disabledTags) }
            if control.isKey {
                control.isEnabled = control.isEnabled && tags.isDisjoint(with: disabledTags)
            } else if !control.marks.contains(where: {
                !$0.isGlyph && $0.bounds.outset(by: 2).encloses(frame)
            }) {
                control.marks += loose.filter { mark in
                    guard control.isTextField else { return mark.bounds.matches(frame, within: 1.5) }
                    return mark.bounds.outset(by: 1).encloses(frame)
                        && mark.bounds.height <= frame.height + fieldPadding * 2
                }
            }
            return control
        }
    }
}

extension AccessibilityNode {
    fileprivate var spokenName: String? { label.flatMap { $0.allSatisfy(\.isWhitespace) ? nil : $0 } }
}
