import ReliefUI
import SwiftUI

/// The state of a smart home.
struct House {
    struct Room {
        let name: String
        let symbol: String
        var isLit: Bool
    }

    var degrees: Double = 21.5
    var mode: String = "Heat"
    var lounge: Room = .init(name: "Lounge", symbol: "sofa.fill", isLit: true)
    var bedroom: Room = .init(name: "Bedroom", symbol: "bed.double.fill", isLit: false)
    var brightness: Double = 70
    var quietHours: ClosedRange<Double> = 1...7
    var name: String = ""
    var guests: Int = 2
    var locksAtNight: Bool = true
    var fan: String = "Quiet"
}

struct HomeScreen: View {
    @Binding var house: House

    var body: some View {
        Page(title: "Home", subtitle: house.name.isEmpty ? "Good evening" : "Welcome to \(house.name)") {
            ReliefDial("Inside", value: $house.degrees, in: 16...30, step: 0.5)
                .valueLabel { Text("\($0, format: .number)°") }
                .frame(maxWidth: 250)
                .accessibilityIdentifier("thermostat")
                .padding(.vertical, -12)
            ReliefSegmentedPicker("Mode", selection: $house.mode, options: ["Cool", "Heat", "Auto"]) {
                Text($0)
            }
            AdaptiveRow {
                RoomCard(room: $house.lounge)
                RoomCard(room: $house.bedroom)
            }
            lighting
            settings
        }
    }

    private var lighting: some View {
        GroupBox("Lighting") {
            ReliefSlider("Level", value: $house.brightness, in: 0...100, step: 1)
                .valueLabel { Text("\(Int($0))%") }
            ReliefRangeSlider("Dim hours", range: $house.quietHours, in: 0...12, step: 1)
                .valueLabel { Text("\(Int($0)):00") }
        }
    }

    private var settings: some View {
        GroupBox("Settings") {
            ReliefTextField("Name", text: $house.name, systemImage: "house").padding(.vertical, 4)
            ReliefStepper("Guests", value: $house.guests, in: 0...12)
            Toggle("Lock at night", isOn: $house.locksAtNight).toggleStyle(.reliefCheckbox)
            ReliefDivider()
            DisclosureGroup("Fan") {
                ReliefRadioGroup("Fan", selection: $house.fan, options: ["Quiet", "Steady", "Turbo"]) {
                    Text($0)
                }
            }
        }
    }
}

private struct RoomCard: View {
    @Binding var room: House.Room

    var body: some View {
        ReliefCard {
            Toggle(isOn: $room.isLit) {
                Image(systemName: room.symbol).font(.title2)
                    .foregroundStyle(
                        room.isLit ? ReliefColor.reliefAccentText : ReliefColor.reliefSecondaryText
                    )
                    .accessibilityLabel(Text(room.name))
            }
            VStack(alignment: .leading, spacing: 2) {
                Text(room.name).font(.headline)
                (room.isLit ? Text("Lights on") : Text("Lights off")).font(.subheadline).foregroundStyle(
                    .reliefSecondaryText)
            }
        }
    }
}
