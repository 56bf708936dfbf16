import ReliefTesting
import SwiftUI

/// Plays a window's events into a stage on the real clock, and shows the frames that change.
///
/// It never polls. The main run loop sleeps until the X server writes, state changes, or the stage has a
/// frame due.
@MainActor
final class Driver {
    private static let frameInterval: TimeInterval = 1.0 / 60

    private let window: X11Window
    private let stage: Stage
    private let start: ContinuousClock.Instant = .now
    private let reader: any DispatchSourceRead
    private let timer: any DispatchSourceTimer
    private var events: [WindowEvent] = []
    private var isPressed: Bool = false
    /// The frame on show, and when its turn began.
    private var shown: (number: Int, time: TimeInterval) = (0, -.infinity)

    init(_ scene: _Window) throws {
        window = try X11Window(title: scene.title, size: scene.size)
        stage = Stage(size: window.size, scale: window.scale) {
            scene.content.frame(maxWidth: .infinity, maxHeight: .infinity).background(.white)
        }
        // Freeing a source that was never activated traps, so they are made after all that can throw.
        timer = DispatchSource.makeTimerSource(queue: .main)
        reader = DispatchSource.makeReadSource(fileDescriptor: window.connection, queue: .main)
        reader.setEventHandler { [weak self] in self?.collectEvents() }
        timer.setEventHandler { [weak self] in self?.step() }
        stage.host.onChange { [weak self] in Task { @MainActor in self?.schedule(at: 0) } }
        schedule(at: 0)
        reader.activate()
        timer.activate()
    }

    private var now: TimeInterval { (ContinuousClock.now - start) / .seconds(1) }

    /// Asks for a step at a time on the stage's clock, but no sooner than a frame after the last picture.
    private func schedule(at time: TimeInterval) {
        let wait = max(time, shown.time + Self.frameInterval) - now
        // A day bounds what a timeline in the far future asks for; the step then asks again.
        timer.schedule(deadline: .now() + min(max(wait, 0), 86_400))
    }

    private func collectEvents() {
        for event in window.takeEvents() {
            if let last = events.last, event.replaces(last) { events.removeLast() }
            events.append(event)
        }
        if !events.isEmpty { schedule(at: 0) }
    }

    private func step() {
        let time = now
        stage.host.setClock(to: time)
        for event in events { play(event) }
        events = []
        do {
            _ = try stage.output()
            if stage.host.frameNumber != shown.number {
                window.show(try stage.render())
                shown = (stage.host.frameNumber, time)
            }
        } catch {
            quit(with: error)
        }
        if let next = stage.host.nextChange { schedule(at: next) }
        // Xlib reads while it writes, so events may be waiting in its queue with none left on the socket.
        collectEvents()
    }

    private func play(_ event: WindowEvent) {
        switch event {
        case .press(let point):
            isPressed = true
            stage.press(at: point)
        case .move(let point):
            stage.hover(at: point)
            if isPressed { stage.move(to: point) }
        case .release:
            isPressed = false
            stage.release()
        case .leave: stage.hover(at: nil)
        case .wheel(let delta, let point): stage.scroll(by: delta, at: point)
        case .key(let key, let modifiers): stage.press(key: key, modifiers: modifiers)
        case .resize(let size): if size != stage.size { stage.size = size }
        case .close: exit(0)
        }
    }
}
