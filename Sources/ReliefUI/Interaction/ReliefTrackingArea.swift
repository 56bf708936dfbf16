import SwiftUI

/// Where a finger is on a track, and where it went down.
public struct ReliefTouch: Equatable, Sendable {
    /// Where the finger is, from the top left of the area.
    public let location: CGPoint
    /// Where it went down.
    public let start: CGPoint
    /// Whether this is the first report of the touch.
    public let isNew: Bool
}

/// The touch handling of a slider or dial: a tap or a drag reports where the finger is.
///
/// A drag must travel farther than a scroll view waits before it scrolls, so scrolling a page never changes a
/// value. The button underneath is what shows a press at once without taking the touch from that scroll view.
///
/// ```swift
/// ReliefTrackingArea(track: { value.move(to: $0.location.x / width) }) { state in bar(state) }
/// ```
public struct ReliefTrackingArea<Content: View>: View {
    private let axis: Axis?
    private let handle: Path
    private let onEditingChanged: (Bool) -> Void
    private let track: (ReliefTouch) -> Bool
    private let content: (ReliefControlState) -> Content
    @GestureState private var isDragging: Bool = false
    @State private var isEditing: Bool = false
    @State private var detents: Int = 0

    #if os(macOS)
        private static var dragDistance: CGFloat { 2 }
    #else
        private static var dragDistance: CGFloat { 14 }
    #endif

    /// Creates an area.
    ///
    /// - Parameters:
    ///   - axis: The way the track runs, so that a drag across it is ignored. With `nil`, any drag counts.
    ///   - handle: A part of the area that starts a drag at once, even in a scroll view.
    ///   - onEditingChanged: Called with `true` before the first report of a touch, and `false` after the last.
    ///   - track: Follows the finger, and returns whether to play a haptic.
    ///   - content: The track and thumb, in a state.
    public init(
        axis: Axis? = .horizontal, handle: Path = .init(),
        onEditingChanged: @escaping (Bool) -> Void = { _ in },
        track: @escaping (ReliefTouch) -> Bool,
        @ViewBuilder content: @escaping (ReliefControlState) -> Content
    ) {
        self.axis = axis
        self.handle = handle
        self.onEditingChanged = onEditingChanged
        self.track = track
        self.content = content
    }

    /// The content and behavior of the view.
    public var body: some View {
        ReliefPressable(action: {}) { state in content(held(state)) }
            .focusable(false)
            .simultaneousGesture(tap)
            .highPriorityGesture(drag(minimumDistance: Self.dragDistance))
            .overlay { Color.clear.contentShape(handle).gesture(drag(minimumDistance: 0)) }
            .onChange(of: isDragging) { _, isDown in if !isDown { endEditing() } }
            .sensoryFeedback(SensoryFeedback.selection, trigger: detents)
    }

    private var tap: some Gesture {
        SpatialTapGesture().onEnded { tap in
            guard !isDragging else { return }
            follow(tap.location, from: tap.location)
            endEditing()
        }
    }

    private func drag(minimumDistance: CGFloat) -> some Gesture {
        DragGesture(minimumDistance: minimumDistance)
            .updating($isDragging) { _, isDown, _ in
                isDown = true
            }
            .onChanged { drag in
                if isEditing || startsEditing(drag) { follow(drag.location, from: drag.startLocation) }
            }
            // A flick can begin and end between two frames, and then `isDragging` is never seen to change.
            .onEnded { _ in endEditing() }
    }

    // Since iOS 18 a quick swipe can reach a drag before the scroll view that it was meant for.
    private func startsEditing(_ drag: DragGesture.Value) -> Bool {
        let across = abs(drag.location.x - drag.startLocation.x)
        let down = abs(drag.location.y - drag.startLocation.y)
        return switch axis {
        case .horizontal: across > down
        case .vertical: down > across
        case nil: drag.location != drag.startLocation
        }
    }

    private func held(_ state: ReliefControlState) -> ReliefControlState {
        var held = state.focused(false)
        held.isPressed = state.isPressed || isDragging
        return held
    }

    private func follow(_ location: CGPoint, from start: CGPoint) {
        let isNew = !isEditing
        if isNew {
            isEditing = true
            onEditingChanged(true)
        }
        if track(ReliefTouch(location: location, start: start, isNew: isNew)) { detents += 1 }
    }

    private func endEditing() {
        guard isEditing else { return }
        isEditing = false
        onEditingChanged(false)
    }
}
