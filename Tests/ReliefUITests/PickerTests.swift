import ReliefTesting
import ReliefUI
import SwiftUI
import Testing

@MainActor
struct PickerTests {
    @Test func aMenuOpensChoosesAndCloses() throws {
        let room = Box("Hall")
        let stage = Stage.phone {
            ReliefMenuPicker("Room", selection: room.binding, options: ["Hall", "Den", "Den", "Loft"]) {
                Text($0)
            }
            .optionDisabled { $0 == "Den" }
            .padding(24)
        }
        #expect(try stage.accessibilityElement("Room").value == "Hall")
        try stage.use("Room")
        #expect(try stage.labels == ["Room", "Done", "Hall", "Den", "Loft"] && stage.audit() == [])
        #expect(try stage.accessibilityElement("Hall").traits.contains(.isSelected))
        try stage.use("Den", "Loft")
        #expect(try room.writes == ["Loft"] && stage.labels == ["Room"])

        try stage.use("Room")
        stage.tap(at: CGPoint(x: 20, y: 60))
        #expect(try stage.labels == ["Room"])
        for key in [KeyEquivalent.tab, .space, .upArrow, .space, .space, .escape] { stage.press(key: key) }
        #expect(try room.writes == ["Loft", "Hall"] && stage.labels == ["Room"])
        stage.press(key: .space)
        #expect(try stage.labels.contains("Done"))
    }

    @Test func aMenuOfAThousandOpensAtItsChoiceAndStaysLazy() throws {
        let made = Made()
        let stage = Stage.phone {
            ReliefMenuPicker("Item", selection: .constant(700), options: Array(0..<1_000), content: made.text)
        }
        try stage.use("Item")
        #expect(try (100...560).contains(stage.accessibilityElement("Item 700").frame.midY))
        #expect(try made.items.count < 40 && stage.accessibilityElement("Done").frame.minY > 60)
    }

    @Test func aMenuWithNoOptionsSaysSoAndWritesNothing() throws {
        let room = Box("Hall")
        let stage = Stage.phone {
            ReliefMenuPicker("Room", selection: room.binding, options: []) { Text($0) }
        }
        try stage.use("Room", "Done")
        #expect(try stage.accessibilityElement("Room").value == "None" && room.writes == [])
    }

    @Test(arguments: ["Den", "Gone"])
    func theKeyboardStartsAtAnOptionThatCanBeChosen(start: String) throws {
        let room = Box(start)
        let stage = Stage.phone {
            ReliefMenuPicker("Room", selection: room.binding, options: ["Den", "Hall"]) { Text($0) }
                .optionDisabled { $0 == "Den" }
        }
        for key in [KeyEquivalent.tab, .space, .space, .space] { stage.press(key: key) }
        #expect(try room.writes == ["Hall"] && stage.labels.contains("Done"))
    }

    @Test func chipsWrapAndToggleInPlace() throws {
        let (chosen, options) = (
            Box<Set>(["Gone"]), ["Breakfast", "Lunch", "Dinner", "Lunch", "Snacks", "Drinks"]
        )
        let stage = Stage.styled {
            ReliefChips("Meals", selection: chosen.binding, options: options) { Text($0) }
        }
        let frames = try stage.controls.map(\.frame)
        #expect(
            frames.count == 5 && Set(frames.map(\.minY)).count > 1 && frames.allSatisfy { $0.maxX <= 366 })
        try stage.use("Lunch", "Drinks", "Lunch")
        #expect(try chosen.value == ["Gone", "Drinks"] && stage.controls.map(\.frame) == frames)
    }

    @Test func aThousandChipsStayLazy() throws {
        let made = Made()
        let stage = Stage.phone {
            ScrollView {
                ReliefChips("Items", selection: .constant([]), options: Array(0..<1_000), content: made.text)
            }
        }
        #expect(try stage.labels.contains("Item 0") && made.items.count <= 100)
    }

    @Test func aKeypadTakesOneSeparatorAndStopsAtItsLength() throws {
        let text = Box("")
        let stage = Stage.styled { ReliefKeypad(text: text.binding, maximumLength: 4, allowsDecimals: true) }
        try stage.use("Delete", ".", "5", ".", "7", "9")
        #expect(text.writes == ["0.", "0.5", "0.57"])
        for key in [KeyEquivalent.tab, .delete, "x", "3"] { stage.press(key: key) }
        #expect(text.value == "0.53")
    }

    @Test func aKeypadShowsTheLocalesDigitsAndWritesPlainOnes() throws {
        let text = Box("")
        let stage = Stage.styled {
            ReliefKeypad(text: text.binding, allowsDecimals: true).environment(
                \.locale, Locale(identifier: "ar_EG"))
        }
        try stage.use("٤", "٫", "٢")
        #expect(text.value == "4.2")
    }
}
