import Foundation
import ReliefTesting
import ReliefUI
import SwiftUI

let size = CGSize(width: 393, height: 300)
let stage = Stage(size: size) {
    ReliefCard {
        Toggle("Lamp", isOn: .constant(true))
        Button("Save") {}
    }
    .padding()
    .reliefStyle()
}
try stage.render().writePNG(to: URL(fileURLWithPath: CommandLine.arguments[1]))

let findings = try stage.audit()
let planted = try Stage(size: size) { Text("Faint").opacity(0.2).reliefStyle() }.audit()
print("The screen has \(findings.count) findings, and a faint label has \(planted.count).")

extension EnvironmentValues {
    @Entry var room = "Hall"
}

#Preview("Lamp") {
    @Previewable @State var isOn = true
    @Previewable @Environment(\.room) var room
    Toggle(room, isOn: $isOn).padding().reliefStyle()
}

try await Previews.audit()
print("The previews pass: \(Previews.all.map(\.name)).")
exit(findings.isEmpty && !planted.isEmpty ? 0 : 1)
