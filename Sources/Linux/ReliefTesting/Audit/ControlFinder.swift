import DisplayList
import SwiftUI

/// Matches up a frame's accessibility elements, touch targets and marks, which need not pair one to one.
struct ControlFinder {
    private typealias ID = ObjectIdentifier

    /// The most that the box of a text field stands off from its text, in points.
    private static let fieldPadding: CGFloat = 30

    private let drawing: Drawing
    private let disabledTags: Set<Int>
    private let backdropTags: Set<Int>
    private let allTargets: [TouchTarget]
    private var targets: [ID: TouchTarget] = [:]
    /// The elements that VoiceOver stops on, each with the targets that take its touches.
    private var stops: [(node: AccessibilityNode, touched: [TouchTarget])] = []
    /// For each target, the indices in `stops` of the elements that use it.
    private var users: [ID: [Int]] = [:]
    /// Gestures around other controls, or over a whole screen. They are conveniences, and not controls.
    private var containers: Set<ID> = []

    init(_ output: Output, drawing: Drawing) {
        (self.drawing, disabledTags, backdropTags) = (drawing, output.disabledTags, output.backdropTags)
        allTargets = output.touchTargets.filter(\.bounds.isFinite)
        for target in allTargets { targets[target.id] = target }
        for node in output.accessibility.flatMap(\.leaves) where node.frame.isFinite {
            var ids = node.touchTargets.map(\.id)
            // Under a content shape, a view takes no touches of its own.
            if ids.isEmpty, let around = node.enclosingTarget { ids = [around] }
            for id in ids { users[id, default: []].append(stops.count) }
            stops.append((node, ids.compactMap { targets[$0] }))
        }
        for target in allTargets {
            containers.formUnion(target.ancestors.filter { users[$0] != users[target.id] })
            if !target.isButton, target.bounds.encloses(drawing.screen), drawing.screen.shorterSide > 200 {
                containers.insert(target.id)
            }
        }
    }

    /// The controls in reading order, then bare gestures, then the keys of controls that have several.
    var controls: [Control] {
        var controls: [Control] = []
        var places: [ID: Int] = [:]
        for (node, touched) in stops {
            guard let own = targets(ofControl: node, touched: touched) else { continue }
            if own.count == 1, let place = places[own[0].id] {
                controls[place].nodes.append(node)
                continue
            }
            for target in own { places[target.id] = controls.count }
            controls.append(Control(nodes: [node], targets: own, isEnabled: node.isEnabled))
        }
        for target in allTargets where places[target.id] == nil && !containers.contains(target.id) {
            let nodes = users[target.id, default: []].map { stops[$0].node }
            controls.append(Control(nodes: nodes, targets: [target], isEnabled: isEnabled(target)))
        }
        return withMarks(controls + controls.flatMap(keys))
    }

    /// What takes an element's touches, or `nil` if the element is no control.
    private func targets(ofControl node: AccessibilityNode, touched: [TouchTarget]) -> [TouchTarget]? {
        let isWorked = node.isTextField || node.adjust != nil || node.traits.contains(.isToggle)
        guard isWorked || node.activate != nil || node.traits.contains(.isButton) else { return nil }
        guard !touched.isEmpty else {
            // It may represent a target below it that VoiceOver skips, as a thumb does its track.
            return allTargets.filter {
                users[$0.id] == nil && !containers.contains($0.id) && $0.bounds.contains(node.frame.center)
            }.suffix(1)
        }
        var own = touched.filter { $0.isButton || !containers.contains($0.id) }
        if node.isTextField {
            // A field has a target of its own for the caret, and may have a box around that.
            let around = touched + touched.flatMap(\.ancestors).compactMap { targets[$0] }
            own += around.filter { containers.contains($0.id) && Self.isBox($0.bounds, ofField: node.frame) }
            own += allTargets.filter { inner in
                users[inner.id] == nil && !inner.isButton && own.contains { inner.ancestors.contains($0.id) }
            }
        }
        return isWorked || !own.isEmpty ? own : nil
    }

    private func keys(of control: Control) -> [Control] {
        let buttons = control.targets.filter(\.isButton)
        guard buttons.count > 1 else { return [] }
        return buttons.map {
            Control(nodes: control.nodes, targets: [$0], isEnabled: isEnabled($0), isKey: true)
        }
    }

    private func isEnabled(_ target: TouchTarget) -> Bool { target.tag.map(disabledTags.contains) != true }

    private static func isBox(_ box: CGRect, ofField frame: CGRect) -> Bool {
        box.outset(by: 1).encloses(frame) && box.height <= frame.height + 2 * fieldPadding
    }

    /// Gives each control its marks. One that draws no background gets any that was added from outside.
    private func withMarks(_ controls: [Control]) -> [Control] {
        let shown = drawing.marks.filter { $0.isMeantToShow && !$0.isInside(disabledTags) }
        let claimed = Set(controls.flatMap(\.tags))
        let loose = shown.filter { mark in
            !mark.isGlyph && !mark.isInside(claimed) && !mark.isInside(backdropTags)
                && !mark.bounds.encloses(drawing.screen)
        }
        return controls.map { control in
            var control = control
            let (tags, frame) = (control.tags, control.frame)
            control.marks = shown.filter { $0.isInside(tags) }
            let hasFace = control.marks.contains {
                !$0.isGlyph && $0.bounds.outset(by: 2).encloses(frame)
            }
            if hasFace || control.isKey { return control }
            control.marks += loose.filter { [control] in isFace($0.bounds, of: control) }
            return control
        }
    }

    /// Whether an outside background belongs to the control: it fits the control, and holds nothing else.
    private func isFace(_ box: CGRect, of control: Control) -> Bool {
        let (tags, frame) = (control.tags, control.frame)
        if control.isTextField { return Self.isBox(box, ofField: frame) }
        if box.matches(frame, within: 1.5) { return true }
        let touched = control.targets.reduce(frame) { $0.union($1.bounds) }
        guard box.outset(by: 1).encloses(frame), box.height <= touched.height + 8 else { return false }
        return !stops.contains { !tags.contains($0.node.tag) && box.contains($0.node.frame.center) }
    }
}
