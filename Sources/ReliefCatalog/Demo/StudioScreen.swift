import ReliefTokens
import ReliefUI
import SwiftUI

/// The settings that the user has chosen for the whole app. A `nil` one follows the device.
struct Studio {
    var theme: ReliefTheme?
    var appearance: Appearance?
    var textSize: DynamicTypeSize?
}

struct StudioScreen: View {
    @Binding var studio: Studio
    @Environment(\.reliefTheme) private var theme
    @Environment(\.reliefPalette) private var palette
    @Environment(\.dynamicTypeSize) private var textSize

    private static let surfaces: [Swatch] = [
        Swatch("Cloud", 0xE4E7EE), Swatch("Sand", 0xF0E4D7), Swatch("Rose", 0xF3DDE3),
        Swatch("Sage", 0xD5E3D3), Swatch("Mint", 0x5ECFB5),
    ]
    private static let accents: [Swatch] = [
        Swatch("Blue", 0x3F63E0), Swatch("Rust", 0xC2542D), Swatch("Berry", 0xC2266D),
        Swatch("Pine", 0x1E7A55), Swatch("Plum", 0x5B34A8),
    ]

    var body: some View {
        Page(title: "Studio", subtitle: "One color, a whole theme") {
            SwatchRow(title: "Surface", swatches: Self.surfaces, selection: theme.solution.surface) {
                recolor(surface: $0)
            }
            SwatchRow(title: "Accent", swatches: Self.accents, selection: theme.solution.accent) {
                recolor(accent: $0)
            }
            ratios
            finish
            device
            code
        }
    }

    private var code: some View {
        let swift = ThemeExport(theme.solution).swift.trimmingCharacters(in: .newlines)
        return ReliefCard(.sunken) {
            ScrollView(.horizontal) { Text(swift).font(Font.system(.caption, design: .monospaced)) }
        }
    }

    private var ratios: some View {
        AdaptiveRow {
            ratio("Text", of: .text)
            ratio("Accent", of: .accent)
            ratio("Edge", of: .edge)
        }
        .padding(20)
        .reliefSurface(.sunken, in: RoundedRectangle(cornerRadius: 20, style: .continuous))
    }

    private func ratio(_ title: LocalizedStringKey, of role: Palette.Role) -> some View {
        let lowest = palette.grounds.map { palette[role].contrast(with: $0) }.min() ?? 1
        return VStack(spacing: 2) {
            Text(Contrast.formatted(lowest)).font(.headline).monospacedDigit()
            Text(title).font(.footnote).foregroundStyle(.reliefSecondaryText)
        }
        .frame(maxWidth: .infinity)
        .accessibilityElement(children: .combine)
    }

    private var finish: some View {
        let style = $studio.theme[or: theme].style
        return VStack(alignment: .leading, spacing: 16) {
            ReliefSlider("Depth", value: style.depth, in: 0...2, step: 0.1)
            ReliefSlider("Light", value: style.lightAngle, in: 0...360, step: 5).valueLabel {
                Text("\(Int($0))°")
            }
            Text("Face").accessibilityHidden(true)
            ReliefSegmentedPicker("Face", selection: style.face, options: Face.allCases) {
                Text($0.rawValue.capitalized)
            }
            Text("Rim").accessibilityHidden(true)
            ReliefSegmentedPicker("Rim", selection: style.rim, options: Rim.allCases) {
                Text($0.rawValue.capitalized)
            }
        }
    }

    private var device: some View {
        let appearance = $studio.appearance[or: palette.appearance]
        return GroupBox("Device") {
            Toggle("Dark mode", isOn: appearance.dark)
            Toggle("More contrast", isOn: appearance.highContrast)
            ReliefStepper(
                "Text size", value: $studio.textSize[or: textSize].number,
                in: 1...DynamicTypeSize.allCases.count)
        }
    }

    private func recolor(surface: HexColor? = nil, accent: HexColor? = nil) {
        studio.theme = ReliefTheme(
            Theme(
                surface: surface ?? theme.solution.surface, accent: accent ?? theme.solution.accent,
                style: theme.style))
    }
}

// Settable views of the studio's values, so that plain key paths make the bindings.

extension Optional where Wrapped: Hashable {
    fileprivate subscript(or fallback: Wrapped) -> Wrapped {
        get { self ?? fallback }
        set { self = newValue }
    }
}

extension Appearance {
    fileprivate var dark: Bool {
        get { isDark }
        set { self = Appearance(isDark: newValue, isHighContrast: isHighContrast) }
    }

    fileprivate var highContrast: Bool {
        get { isHighContrast }
        set { self = Appearance(isDark: isDark, isHighContrast: newValue) }
    }
}

extension DynamicTypeSize {
    fileprivate var number: Int {
        get { (Self.allCases.firstIndex(of: self) ?? 0) + 1 }
        set { self = Self.allCases.prefix(Swift.max(newValue, 1)).last ?? self }
    }
}
