import SwiftUI

extension View {
    /// Shows a short message over the bottom of this view for a while, and announces it to VoiceOver.
    ///
    /// ```swift
    /// screen.reliefToast("Deleted", isPresented: $deleted) { Button("Undo", action: restore) }
    /// ```
    ///
    /// Put it on a whole screen. It takes no focus, and moves nothing. Its time starts again with a new
    /// message, and stands still while the pointer or the focus is on it.
    ///
    /// - Parameters:
    ///   - message: The words, which are localized.
    ///   - isPresented: Whether it shows. It is set to `false` when the time is up.
    ///   - systemImage: A symbol to show before the words.
    ///   - duration: The seconds that it stays: 4, or 10 with an action. With `.infinity` it stays.
    ///   - action: A button, which also closes it.
    public func reliefToast(
        _ message: LocalizedStringResource, isPresented: Binding<Bool>, systemImage: String? = nil,
        duration: TimeInterval? = nil, @ViewBuilder action: () -> some View = { EmptyView() }
    ) -> some View {
        reliefToast(
            String(localized: message), isPresented: isPresented, systemImage: systemImage,
            duration: duration,
            action: action)
    }

    /// Shows a toast with a message held in a string, which is not localized.
    @_disfavoredOverload
    public func reliefToast(
        _ message: some StringProtocol, isPresented: Binding<Bool>, systemImage: String? = nil,
        duration: TimeInterval? = nil, @ViewBuilder action: () -> some View = { EmptyView() }
    ) -> some View {
        let action = action()
        let toast = Toast(
            message: String(message), systemImage: systemImage,
            duration: duration ?? (action is EmptyView ? 4 : 10), action: action, isPresented: isPresented)
        return overlay(alignment: .bottom) { ToastSlot(toast: toast) }
    }
}

private struct ToastSlot<Action: View>: View {
    let toast: Toast<Action>

    var body: some View {
        ZStack {
            if toast.isPresented { toast.transition(.offset(y: 12).combined(with: .opacity)) }
        }
        .reliefAnimation(value: toast.isPresented)
    }
}

private struct Toast<Action: View>: View {
    let message: String
    let systemImage: String?
    let duration: TimeInterval
    let action: Action
    @Binding var isPresented: Bool
    @State private var isHovered: Bool = false
    @FocusState private var isFocused: Bool
    private let metrics: ReliefMetrics = .init()

    var body: some View {
        Flow(spacing: 0) {
            words.padding(.vertical, 12).leastSize(width: 0, height: ReliefMetrics.minimumTarget).padding(
                .horizontal, 10)
            action.buttonStyle(.reliefPlain)
                .environment(\.afterButtonAction) { isPresented = false }
                .focused($isFocused)
        }
        .padding(.horizontal, 10).padding(.vertical, 3)
        .reliefSurface(
            ReliefLook(ReliefForm(depth: 1, curvature: 0), ReliefFinish(fill: .dark, shades: .shadow)),
            in: metrics.capsule
        )
        .readable(on: nil)
        .onPointer { isHovered = $0 }
        .accessibilityElement(children: .contain)
        .accessibilityAction(.escape) { isPresented = false }
        .background {
            if duration.isFinite, !isHovered, !isFocused {
                Countdown(duration: duration) { isPresented = false }.id(message)
            }
        }
        .onChange(of: message, initial: true) { announce(message) }
        .padding(16)
        .leastSize(width: 300, height: 0)
        .wrapping()
        .dynamicTypeSize(...DynamicTypeSize.accessibility3)
    }

    private var words: some View {
        HStack(spacing: 10) {
            if let systemImage, !metrics.prefersStacking {
                Image(systemName: systemImage).foregroundStyle(.reliefAccentText).accessibilityHidden(true)
            }
            Text(message).font(.subheadline.weight(.medium)).wholeWords()
        }
    }
}

/// Runs an action once it has been on the screen for a time.
private struct Countdown: View {
    let duration: TimeInterval
    let action: () -> Void
    @State private var start: Date?

    var body: some View {
        TimelineView(.animation(minimumInterval: 0.25)) { context in
            Color.clear.onChange(of: context.date, initial: true) { _, now in
                start = start ?? now
                if now.timeIntervalSince(start ?? now) >= duration { action() }
            }
        }
    }
}
