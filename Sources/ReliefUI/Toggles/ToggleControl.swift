import SwiftUI

/// The behavior that Relief's toggle styles share: a tap or a key flips the value, and VoiceOver finds a
/// standard switch.
struct ToggleControl<Content: View>: View {
    let configuration: ToggleStyleConfiguration
    @ViewBuilder let content: (ReliefControlState) -> Content
    @Environment(\.reliefStrings) private var strings

    var body: some View {
        ReliefPressable(action: { configuration.isOn.toggle() }, content: content)
            .reliefAnimation(value: [configuration.isOn, configuration.isMixed])
            .accessibilityRepresentation { standardSwitch }
    }

    @ViewBuilder
    private var standardSwitch: some View {
        let toggle = Toggle(isOn: configuration.$isOn) { configuration.label }
            #if os(tvOS)
                .toggleStyle(.automatic)
            #else
                .toggleStyle(.switch)
            #endif
        if configuration.isMixed {
            toggle.accessibilityValue(strings[.mixed])
        } else {
            toggle
        }
    }
}
