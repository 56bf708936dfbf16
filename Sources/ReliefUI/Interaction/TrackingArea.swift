import SwiftUI

/// Where a finger is on a track, and where it went down.
struct TrackingTouch {
    let location: CGPoint
    let start: CGPoint
    /// Whether this is the first report of the touch.
    let isNew: Bool
}

/// The touch handling of a slider or dial: a tap or a drag reports where the finger is.
///
/// A drag must travel farther than a scroll view waits before it scrolls, so scrolling a page never changes a
/// value. The button underneath is what shows a press at once without taking the touch from that scroll view.
struct TrackingArea<Content: View>: View {
    /// A part of the area that starts a drag at once, in any direction.
    var handle: Path = .init()
    /// Whether the track runs from side to side, so that a drag up or down is not meant for it.
    var isLevel: Bool = true
    let onEditingChanged: (Bool) -> Void
    /// Follows the finger, and says whether to play a haptic.
    let track: (TrackingTouch) -> Bool
    @ViewBuilder let content: (ControlState) -> Content
    @GestureState private var isDragging: Bool = false
    @State private var isEditing: Bool = false
    @State private var detents: Int = 0

    #if os(macOS)
        private static var dragDistance: CGFloat { 2 }
    #else
        private static var dragDistance: CGFloat { 14 }
    #endif

    var body: some View {
        Pressable(action: {}) { state in content(held(state)) }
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
        return isLevel ? across > down : drag.location != drag.startLocation
    }

    private func held(_ state: ControlState) -> ControlState {
        var held = state.unfocused
        held.isPressed = state.isPressed || isDragging
        return held
    }

    private func follow(_ location: CGPoint, from start: CGPoint) {
        let isNew = !isEditing
        if isNew {
            isEditing = true
            onEditingChanged(true)
        }
        if track(TrackingTouch(location: location, start: start, isNew: isNew)) { detents += 1 }
    }

    private func endEditing() {
        guard isEditing else { return }
        isEditing = false
        onEditingChanged(false)
    }
}
