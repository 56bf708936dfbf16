import ReliefUI
import SwiftUI

struct EffectsScreen: View {
    @State private var pulses: Bool = false
    @State private var radius: Double = 24
    @State private var isLaunched: Bool = false

    var body: some View {
        Page(title: "Effects", subtitle: "Light and shade for any view") {
            HStack(spacing: 0) {
                neon(Circle(), color: .cyan, soft: false)
                neon(RoundedRectangle(cornerRadius: 16, style: .continuous), color: .pink, soft: true)
                Circle().stroke(lineWidth: 5)
                    .reliefMulticolorGlow(radius: CGFloat(radius) / 3, pulsing: pulses)
                    .foregroundStyle(Color.white)
                    .frame(width: 64, height: 64)
                    .frame(maxWidth: .infinity)
            }
            .padding(.vertical, 8)
            panels
            Toggle("Launch", systemImage: "bolt.fill", isOn: $isLaunched)
                .toggleStyle(.reliefButton(.floating))
                .padding(.vertical, 8)
            ReliefCard {
                Toggle("Pulse", isOn: $pulses)
                ReliefSlider("Glow", value: $radius, in: 6...40, step: 1)
            }
        }
    }

    private func neon(_ shape: some Shape, color: Color, soft: Bool) -> some View {
        shape.stroke(Color.white, lineWidth: 5)
            .frame(width: 64, height: 64)
            .reliefGlow(color, radius: CGFloat(radius), soft: soft, pulsing: pulses)
            .frame(maxWidth: .infinity)
    }

    private var panels: some View {
        let shape = RoundedRectangle(cornerRadius: 24, style: .continuous)
        return AdaptiveRow {
            caption("Inner shadow").reliefInnerShadow(in: shape, color: .black, width: 8, blur: 5)
            caption("Inner glow").reliefInnerGlow(
                in: shape, color: .purple, width: 4, layers: 2, pulsing: pulses)
        }
    }

    private func caption(_ title: LocalizedStringKey) -> some View {
        Text(title).font(.subheadline).multilineTextAlignment(.center).padding(24).frame(
            maxWidth: .infinity, minHeight: 104)
    }
}
