import ReliefUI
import SwiftUI

extension Specimen {
    static let demo: [Specimen] = [
        Specimen("Workout", "A header with pips over a sheet, a countdown ring and a rating.") {
            DemoView(.workout)
        },
        Specimen("Home", "A thermostat, room cards, sliders and a settings form.") {
            DemoView(.home)
        },
        Specimen("Effects", "Glows, inner shadows and the floating button on a dark surface.") {
            DemoView(.effects)
        },
        Specimen("Studio", "Changes the theme of the whole app, and shows its ratios and its Swift.") {
            DemoView(.studio)
        },
    ].map { $0.shown(.rest).fillingScreen() }
}

#Preview("Demo") { DemoView() }
