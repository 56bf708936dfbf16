import ReliefUI
import SwiftUI

extension Specimen {
    static let values: [Specimen] = [
        Specimen("Slider", "It shows and speaks its real unit.", state: 60.0) { $level in
            ReliefSlider("Brightness", value: $level, in: 0...100, step: 1)
                .valueLabel { Text("\(Int($0))%") }
        },
        Specimen("Range slider", "Two thumbs that cannot cross.", state: 19.0...26.0) { $comfort in
            ReliefRangeSlider("Comfort", range: $comfort, in: 16...30, step: 1)
                .valueLabel { Text("\(Int($0))°") }
        },
        Specimen("Dial", "Tap or drag anywhere around the knob.", state: 24.5) { $degrees in
            ReliefDial("Target", value: $degrees, in: 16...30, step: 0.5)
                .valueLabel { Text("\($0, format: .number)°") }
                .frame(width: 240)
        },
        Specimen("Stepper", "Each key is disabled at its end of the range.", state: 3) { $count in
            ReliefStepper("Guests", value: $count, in: 1...8)
        },
        Specimen("Rating", "Round embossed buttons that fill up to the value.", state: 3) { $stars in
            ReliefRating("Effort", value: $stars)
        },
    ]
}

struct ValuePreviews: PreviewProvider {
    static var previews: some View { SpecimenPreviews(specimens: Specimen.values) }
}
