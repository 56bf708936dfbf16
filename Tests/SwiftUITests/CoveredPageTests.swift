import ReliefTesting
import SwiftUI
import Testing

@MainActor
struct CoveredPageTests {
    @Test("The scheme that a covered page prefers holds, and can change", arguments: [[], [1]])
    func scheme(start: [Int]) throws {
        let (path, scheme) = (Knob(start), Knob<ColorScheme?>(.dark))
        let stage = show {
            NavigationStack(path: path.binding) {
                Text("Root").preferredColorScheme(scheme.value)
                    .navigationDestination(for: Int.self) { _ in Color.primary }
            }
        }
        _ = try stage.render()
        path.value = [1, 2]
        for (next, ink) in [(ColorScheme.dark, "#FFFFFF"), (nil, "#000000"), (.dark, "#FFFFFF")] {
            scheme.value = next
            #expect(try stage.render()[100, 150].hex == ink)
        }
        #expect(try !stage.labels.contains("Root"))
    }
}
