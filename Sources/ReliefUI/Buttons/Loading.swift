import SwiftUI

extension View {
    /// Shows that a button's action is under way.
    ///
    /// ```swift
    /// Button("Pay", action: pay).buttonStyle(.prominent).reliefLoading(isBusy)
    /// ```
    ///
    /// A button in one of Relief's styles keeps its size and color, and shows a spinner in place of its label.
    /// It takes no input meanwhile, and VoiceOver reads its name and "In progress".
    public func reliefLoading(_ isLoading: Bool) -> some View {
        disabled(isLoading).modifier(Loading(isLoading: isLoading))
    }
}

private struct Loading: ViewModifier {
    let isLoading: Bool

    @Environment(\.isEnabled) private var isEnabled

    func body(content: Content) -> some View {
        content.transformEnvironment(\.isLoading) { $0 = $0 || (isLoading && isEnabled) }
    }
}

/// A turning arc in the foreground color, which VoiceOver reads as the label that it stands in for.
struct Spinner<Label: View>: View {
    let label: Label
    @Environment(\.reliefStrings) private var strings
    let metrics: ReliefMetrics = .init()

    var body: some View {
        let side = metrics.scaled(22)
        return Cycle(period: 0.9, isRunning: true) { phase in
            Arc(start: phase * 360, end: phase * 360 + 270, thickness: side / 8)
        }
        .frame(width: side, height: side)
        .accessibilityRepresentation {
            HStack { label }.accessibilityElement(children: .combine).accessibilityValue(strings[.inProgress])
        }
    }
}

private struct LoadingKey: EnvironmentKey {
    static let defaultValue: Bool = false
}

extension EnvironmentValues {
    var isLoading: Bool {
        get { self[LoadingKey.self] }
        set { self[LoadingKey.self] = newValue }
    }
}
