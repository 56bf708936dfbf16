import ReliefTesting
import SwiftUI

@MainActor
func stage(height: CGFloat = 200, @ViewBuilder _ content: () -> some View) -> Stage {
    Stage(size: CGSize(width: 260, height: height), content: content)
}

@MainActor
func kinds(increasedContrast: Bool = false, @ViewBuilder _ content: () -> some View) throws -> [Finding.Kind]
{
    let stage = stage(content)
    stage.settings.increasedContrast = increasedContrast
    return try stage.audit().map(\.kind)
}

func gray(_ level: Int) -> Color { Color(white: Double(level) / 255) }

/// A button with a readable label, on whatever face is given.
@MainActor
func button(_ title: String = "Save", @ViewBuilder face: () -> some View) -> some View {
    Button(action: {}) {
        Text(title).foregroundStyle(.black).frame(width: 120, height: 50).background(face())
            .contentShape(Rectangle())
    }
    .buttonStyle(.plain)
}

@MainActor
func soundButton(_ title: String = "Save") -> some View {
    button(title) { Capsule().strokeBorder(.black, lineWidth: 1) }
}

func ramp(_ colors: Color...) -> LinearGradient {
    LinearGradient(colors: colors, startPoint: .leading, endPoint: .trailing)
}
