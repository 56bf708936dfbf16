import SwiftUI

private enum BoundsKey: PreferenceKey {
    static var defaultValue: Anchor<CGRect>? { nil }

    static func reduce(value: inout Anchor<CGRect>?, nextValue: () -> Anchor<CGRect>?) {
        value = value ?? nextValue()
    }
}

/// The view that a recorded container case describes. A section's title is a box of the recorded text's height.
@MainActor
func containerCaseView(_ id: String) -> AnyView? {
    func view(@ViewBuilder _ content: () -> some View) -> AnyView { AnyView(content()) }
    func cells(_ count: Int, width: CGFloat? = nil, height: CGFloat? = nil) -> some View {
        ForEach(0..<count, id: \.self) { Color.red.frame(width: width, height: height).mark("c\($0)") }
    }
    return switch id {
    case "vgrid-fixed-flexible-capped":
        view {
            LazyVGrid(
                columns: [
                    GridItem(.fixed(60)), GridItem(.flexible()),
                    GridItem(.flexible(minimum: 20, maximum: 80)),
                ], spacing: 4
            ) { cells(6, height: 20) }
        }
    case "hgrid-fills-columns-first":
        view {
            LazyHGrid(rows: [GridItem(.fixed(30)), GridItem(.fixed(30))], spacing: 6) { cells(5, width: 40) }
                .frame(height: 70).mark("grid")
        }
    case "vgrid-item-and-grid-alignment":
        view {
            LazyVGrid(
                columns: [
                    GridItem(.fixed(60), alignment: .leading), GridItem(.fixed(60)),
                    GridItem(.fixed(60), alignment: .bottomTrailing),
                ], alignment: .trailing, spacing: 4
            ) {
                Box(20, 20).mark("c0")
                Box(20, 40).mark("c1")
                Box(20, 20).mark("c2")
                Box(20, 20).mark("c3")
            }
        }
    case "vgrid-section-header-spans":
        view {
            ScrollView {
                LazyVGrid(columns: Array(repeating: GridItem(.fixed(60)), count: 3), spacing: 4) {
                    Section {
                        cells(5, height: 20)
                    } header: {
                        Color.gray.frame(height: 24).mark("head")
                    } footer: {
                        Color.black.frame(height: 16).mark("foot")
                    }
                }
            }.frame(width: 240)
        }
    case "lazy-hstack-takes-the-height":
        view {
            LazyHStack(alignment: .bottom, spacing: 4) {
                Box(20, 30).mark("a")
                Box(13, 16).mark("b")
            }.mark("row")
        }
    case "vgrid-minimums-overflow":
        view {
            LazyVGrid(columns: [GridItem(.flexible(minimum: 200)), GridItem(.flexible(minimum: 200))]) {
                cells(2, height: 20)
            }.mark("grid")
        }
    case "vgrid-flexible-then-adaptive":
        view {
            LazyVGrid(columns: [GridItem(.flexible()), GridItem(.adaptive(minimum: 50))]) {
                cells(4, height: 20)
            }.mark("grid")
        }
    case "grid-widest-cell-sets-column":
        view {
            Grid {
                GridRow {
                    Box(30, 20).mark("a")
                    Box(80, 20).mark("b")
                }
                GridRow {
                    Box(60, 30).mark("c")
                    Box(20, 20).mark("d")
                }
                GridRow { Box(10, 20).mark("e") }
            }.mark("grid")
        }
    case "grid-span-widens-columns":
        view {
            Grid {
                GridRow {
                    Box(30, 20).mark("a")
                    Box(30, 20).mark("b")
                    Box(30, 20).mark("c")
                }
                GridRow {
                    Box(50, 20).mark("span").gridCellColumns(2)
                    Box(30, 20)
                }
                GridRow {
                    Box(150, 20).mark("wide").gridCellColumns(2)
                    Box(30, 20)
                }
            }.mark("grid")
        }
    case "grid-divider-spans-and-stretches":
        view {
            Grid {
                GridRow {
                    Box(30, 20).mark("a")
                    Box(40, 20).mark("b")
                }
                Divider().mark("line")
                Color.blue.frame(height: 4).mark("bar")
                GridRow {
                    Box(30, 20).mark("c")
                    Box(40, 20)
                }
            }.mark("grid")
        }
    case "anchor-preference-overlay":
        view {
            VStack(alignment: .leading, spacing: 10) {
                Box(30, 30)
                Box(40, 20).anchorPreference(key: BoundsKey.self, value: .bounds) { $0 }.mark("target")
            }.padding(7).overlayPreferenceValue(BoundsKey.self) { anchor in
                GeometryReader { proxy in
                    let r = anchor.map { proxy[$0] } ?? .zero
                    Box(r.width, r.height).mark("resolved").position(x: r.midX, y: r.midY)
                }
            }
        }
    case "inset-is-ignored":
        view {
            Color.red.mark("content").ignoresSafeArea().safeAreaInset(edge: .top, spacing: 0) {
                Color.blue.frame(height: 30).mark("bar")
            }
        }
    case "safe-area-padding-in-scroll-view":
        view {
            ScrollView { VStack(spacing: 0) { cells(6, height: 30) }.mark("content") }.safeAreaPadding(
                .vertical, 20)
        }
    case "ios-list-rows":
        view {
            List {
                Box(44.5, 24.5).mark("a")
                Box(57, 24.5).mark("b")
                Section {
                    Box(52, 24.5).mark("c")
                    Color.red.frame(height: 24.5).mark("d")
                } header: {
                    Box(40, 24.5)
                }
            }.mark("list")
        }
    case "ios-plain-list-rows":
        view {
            List {
                Box(44.5, 24.5).mark("a")
                Box(57, 24.5).mark("b")
                Section {
                    Box(52, 24.5).mark("c")
                } header: {
                    Box(40, 24.5)
                }
            }.listStyle(.plain)
        }
    default: nil
    }
}
