import SwiftUI

/// A label on a button's surface. Buttons and toggle buttons share it.
struct ButtonFace<Label: View>: View {
    let design: ButtonDesign
    let state: ReliefControlState
    var isDestructive: Bool = false
    var isOn: Bool = false
    @ViewBuilder let label: () -> Label

    @Environment(\.font) private var inheritedFont
    @Environment(\.isLoading) private var isLoading
    @Environment(\.accessibilityReduceMotion) private var reduceMotion
    @Environment(\.layoutDirection) private var direction
    let metrics: ReliefMetrics = .init()

    /// How far a keycap stands above its base.
    private static var travel: CGFloat { 7 }
    /// How far the face of a row reaches past its content, which stays in line with other rows.
    private static var overhang: CGFloat { 10 }

    var body: some View {
        let outline = InsetOutline(base: shape, direction: direction)
        return face.scaleEffect(isDown && !reduceMotion ? design.pressedScale : 1).reliefTouchTarget(outline)
            #if os(macOS)
                .contentShape(.focusEffect, outline)
            #endif
    }

    private var isDown: Bool { shownState.isEnabled && (state.isPressed || isOn) }

    /// A button that is loading takes no input, but keeps its color.
    private var shownState: ReliefControlState { isLoading ? ReliefControlState() : state }

    private var look: ReliefLook { design.look(isOn: isOn, isDestructive: isDestructive) }

    @ViewBuilder
    private var face: some View {
        if design.kind == .keycap {
            let base = ReliefLook(
                ReliefForm(depth: isDown ? 0.6 : 1.3),
                ReliefFinish(fill: isDestructive ? .destructive : .accent))
            sized(content).reliefSurface(look, state: shownState.focused(false), in: shape)
                .offset(y: isDown ? 4 : shownState.isHovered ? -1 : 0)
                .background {
                    Color.clear.reliefSurface(base, state: shownState.focused(false), in: shape).offset(
                        y: Self.travel)
                }
                .overlay {
                    Color.clear.reliefSurface(.clear, state: shownState, in: shape).padding(
                        .bottom, -Self.travel
                    ).allowsHitTesting(false)
                }
        } else {
            let overhang = design.kind == .row ? Self.overhang : 0
            sized(content).reliefSurface(look, state: shownState, in: shape).padding(.horizontal, -overhang)
        }
    }

    private var shape: any Shape {
        if let shape = design.shape { return shape }
        let radius: CGFloat =
            switch design.kind {
            case .floating: 10
            case .keycap: 16
            case .plain, .row: 14
            default: max(design.size ?? 0, metrics.controlHeight) / 2
            }
        return RoundedRectangle(cornerRadius: radius, style: .continuous)
    }

    private var font: Font {
        if let size = design.size, design.shape is Circle {
            return .system(size: size * 0.34 * metrics.scale, weight: .semibold)
        }
        return switch design.kind {
        case .floating: .title2.weight(.semibold)
        case .keycap: .title3.weight(.semibold)
        case .row: .body
        default: metrics.labelFont
        }
    }

    private var content: some View {
        let fill = look.resolved(for: shownState).finish.fill
        let color =
            shownState.isEnabled
            ? design.labelColor(on: fill, isDown: isDown, isDestructive: isDestructive) : nil
        // On is more than depth and hue: it has a pip, where it has no colored fill.
        let hasPip = isOn && fill != .accent
        return HStack { label() }
            .wholeWords()
            .opacity(isLoading ? 0 : 1)
            .accessibilityHidden(isLoading)
            .overlay { if isLoading { Spinner(label: label()) } }
            .font(inheritedFont ?? font)
            .multilineTextAlignment(design.kind == .row ? .leading : .center)
            .foregroundStyle(color.map { AnyShapeStyle($0) } ?? AnyShapeStyle(HierarchicalShapeStyle.primary))
            .overlay(alignment: .bottom) {
                if hasPip {
                    SelectionPip(
                        isEnabled: shownState.isEnabled,
                        isLarge: design.kind == .floating || design.kind == .keycap
                    ).offset(y: 6)
                }
            }
    }

    @ViewBuilder
    private func sized(_ content: some View) -> some View {
        let side =
            design.size
            ?? (design.kind == .plain
                ? min(metrics.baseHeight, ReliefMetrics.minimumTarget) : metrics.baseHeight)
        let padding = design.size.map { min($0 * 0.16, metrics.verticalPadding) } ?? metrics.verticalPadding
        if design.shape is Circle {
            Square { content.padding(padding + 2) }.leastSize(width: side, height: side)
        } else {
            let extra: CGFloat =
                design.kind == .floating || design.kind == .keycap ? 4 : design.kind == .plain ? -2 : 0
            let sides =
                design.isBare ? Self.overhang : design.size == nil ? metrics.horizontalPadding : padding
            let ownWidth = design.isFullWidth ? min(side, metrics.baseHeight) : side
            let leastWidth = design.kind == .floating && design.size == nil ? 200 : ownWidth
            content
                .padding(.horizontal, sides)
                .padding(.vertical, padding + (design.size == nil ? extra : 0))
                .leastSize(width: leastWidth, height: side)
                .frame(
                    maxWidth: design.isFullWidth ? CGFloat.infinity : nil,
                    alignment: design.kind == .row ? .leading : .center)
        }
    }
}
