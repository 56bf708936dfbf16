import ReliefUI
import SwiftUI

/// The demo app: four screens under a tab bar, written only with Relief's public API.
public struct DemoView: View {
    /// A screen of the demo.
    public enum Tab: String, CaseIterable, Sendable {
        case workout, home, effects, studio
    }

    @State private var tab: Tab
    @State private var workout: Workout = .init()
    @State private var house: House = .init()
    @State private var studio: Studio = .init()
    @Environment(\.reliefTheme) private var inheritedTheme
    @Environment(\.reliefPalette) private var inheritedPalette
    @Environment(\.dynamicTypeSize) private var inheritedTextSize

    /// Creates the demo, open at a screen.
    public init(_ tab: Tab = .workout) {
        _tab = State(initialValue: tab)
    }

    public var body: some View {
        let appearance = studio.appearance ?? inheritedPalette.appearance
        return
            screen
            .safeAreaInset(edge: .bottom, spacing: 0) { tabBar }
            .reliefStyle(studio.theme ?? inheritedTheme)
            // The effects tab is always dark, because glows barely show on a light surface.
            .reliefAppearance(
                Appearance(
                    isDark: appearance.isDark || tab == .effects, isHighContrast: appearance.isHighContrast)
            )
            .dynamicTypeSize(studio.textSize ?? inheritedTextSize)
    }

    @ViewBuilder
    private var screen: some View {
        switch tab {
        case .workout: WorkoutScreen(workout: $workout)
        case .home: HomeScreen(house: $house)
        case .effects: EffectsScreen()
        case .studio: StudioScreen(studio: $studio)
        }
    }

    private var tabBar: some View {
        ReliefTabBar(selection: $tab, options: Tab.allCases) { tab in
            Label(tab.rawValue.capitalized, systemImage: tab.symbol)
        }
    }
}

extension DemoView.Tab {
    fileprivate var symbol: String {
        switch self {
        case .workout: "figure.run"
        case .home: "house.fill"
        case .effects: "sparkles"
        case .studio: "paintpalette.fill"
        }
    }
}

/// A scrolling page under a large title.
struct Page<Content: View>: View {
    let title: LocalizedStringKey
    let subtitle: LocalizedStringKey
    @ViewBuilder let content: () -> Content

    var body: some View {
        ScrollView {
            VStack(spacing: 32) {
                VStack(alignment: .leading, spacing: 2) {
                    Text(title).font(Font.largeTitle.weight(.bold)).accessibilityAddTraits(.isHeader)
                    Text(subtitle).foregroundStyle(.reliefSecondaryText)
                }
                .frame(maxWidth: .infinity, alignment: .leading)
                content()
            }
            .padding(24)
            .frame(maxWidth: 520)
            .frame(maxWidth: .infinity)
        }
    }
}

/// Views side by side, or stacked at the largest text sizes.
struct AdaptiveRow<Content: View>: View {
    @ViewBuilder let content: () -> Content
    @Environment(\.dynamicTypeSize) private var textSize

    var body: some View {
        let layout =
            textSize > .xxLarge ? AnyLayout(VStackLayout(spacing: 28)) : AnyLayout(HStackLayout(spacing: 24))
        return layout { content() }
    }
}
