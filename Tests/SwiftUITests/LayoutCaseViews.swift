import SwiftUI

/// The view that a recorded layout case describes.
@MainActor
func layoutCaseView(_ id: String) -> AnyView? {
    func view(@ViewBuilder _ content: () -> some View) -> AnyView { AnyView(content()) }
    return switch id {
    case "padding-default": view { Color.red.mark("in").padding().mark("out") }
    case "padding-accumulates":
        view {
            Color.red.mark("in").padding(.leading, 30).padding(.vertical).padding(
                EdgeInsets(top: 1, leading: 2, bottom: 3, trailing: 4))
        }
    case "hstack-default-gap":
        view {
            HStack {
                Box(50, 50).mark("a")
                Box(50, 50).mark("b")
                Box(50, 50).mark("c")
            }.mark("row")
        }
    case "hstack-flexible-share-rest":
        view {
            HStack(spacing: 0) {
                Color.red.mark("a")
                Color.red.frame(width: 50).mark("b")
                Color.red.mark("c")
            }
        }
    case "spacer-has-no-extra-gap":
        view {
            HStack {
                Box(50, 50).mark("a")
                Spacer().mark("gap")
                Box(50, 50).mark("b")
            }.mark("row")
        }
    case "spacer-minimum-overflows-centred":
        view {
            VStack(spacing: 0) {
                HStack(spacing: 0) {
                    Box(250, 20).mark("a")
                    Spacer(minLength: 20).mark("g1")
                    Box(100, 20).mark("b")
                }.mark("wide")
                HStack(spacing: 0) {
                    Spacer().mark("g2")
                    Box(40, 20).mark("c")
                    Spacer().mark("g3")
                }.mark("even")
                Spacer().mark("g4")
            }
        }
    case "vstack-edge-alignment":
        view {
            HStack(spacing: 0) {
                VStack(alignment: .leading, spacing: 4) {
                    Box(100, 20).mark("a")
                    Box(50, 20).mark("b")
                }
                VStack(alignment: .trailing, spacing: 4) {
                    Box(100, 20).mark("c")
                    Box(50, 20).mark("d")
                }
            }
        }
    case "alignment-guides-widen-stack":
        view {
            VStack(alignment: .leading, spacing: 4) {
                Box(100, 20).alignmentGuide(.leading) { d in d[.trailing] }.mark("a")
                Box(50, 20).mark("b")
                Box(30, 20).alignmentGuide(.leading) { d in d.width / 2 }.mark("c")
            }.mark("col")
        }
    case "zstack-corner":
        view {
            ZStack(alignment: .bottomTrailing) {
                Box(100, 100).mark("a")
                Box(30, 30).mark("b")
            }.mark("z")
        }
    case "fixed-frame-alignment":
        view { Box(40, 40).mark("in").frame(width: 120, height: 80, alignment: .topLeading).mark("out") }
    case "flex-frame-min-grows-child": view { Box(40, 20).frame(minWidth: 100).mark("f") }
    case "flex-frame-max-takes-proposal": view { Box(40, 20).frame(maxWidth: 200).mark("f") }
    case "flex-frame-infinite-fills": view { Box(40, 20).frame(minWidth: 50, maxWidth: .infinity).mark("f") }
    case "flex-frame-ideal-under-fixedsize": view { Box(40, 20).frame(idealWidth: 150).fixedSize().mark("f") }
    case "flex-frame-max-caps-colour": view { Color.red.frame(maxWidth: 120, maxHeight: 20).mark("f") }
    case "colour-ideal-is-ten":
        view {
            VStack(spacing: 0) {
                Color.red.fixedSize().mark("a")
                Color.red.fixedSize(horizontal: true, vertical: false).frame(height: 30).mark("b")
            }
        }
    case "divider-fills-cross-axis":
        view {
            VStack(spacing: 0) {
                Box(100, 20).mark("a")
                Divider().mark("h")
                HStack(spacing: 0) {
                    Box(20, 60).mark("b")
                    Divider().mark("v")
                    Box(20, 60).mark("c")
                }
            }
        }
    case "circle-takes-a-square":
        view {
            HStack(spacing: 0) {
                Circle().mark("a")
                Ellipse().mark("b")
                Capsule().mark("c")
                Circle().stroke(lineWidth: 2).mark("d")
            }.frame(height: 40)
        }
    case "least-flexible-first":
        view {
            HStack(spacing: 4) {
                Rectangle().mark("a")
                Rectangle().frame(width: 40).mark("b")
                Capsule().frame(width: 20).mark("c")
                Rectangle().frame(maxWidth: 50).mark("d")
            }
        }
    case "shape-ideal-is-ten": view { Circle().fixedSize().mark("a") }
    case "aspect-fit-wide": view { Color.red.aspectRatio(2, contentMode: .fit).mark("a") }
    case "aspect-fill-overflows":
        view {
            Color.red.aspectRatio(CGSize(width: 1, height: 3), contentMode: .fill).mark("a").frame(
                width: 30, height: 30)
        }
    case "background-overlay-alignment":
        view {
            Box(100, 60).background(Box(20, 20).mark("back"), alignment: .bottomTrailing).overlay(
                alignment: .topLeading
            ) { Box(10, 10).mark("over") }.mark("all")
        }
    case "fits-first-fits":
        view {
            ViewThatFits {
                Box(101.5, 16).mark("a")
                Box(25, 16).mark("unused")
            }.frame(width: 200, alignment: .leading)
        }
    case "fits-falls-back":
        view {
            ViewThatFits {
                Box(101.5, 16).mark("unused")
                Box(25, 16).mark("a")
            }.frame(width: 60, alignment: .leading)
        }
    case "fits-vertical":
        view {
            ViewThatFits(in: .vertical) {
                Box(25, 32).mark("unused")
                Box(31, 16).mark("a")
            }.frame(height: 20, alignment: .top)
        }
    case "fits-other-axis-ignored":
        view {
            ViewThatFits(in: .horizontal) {
                Box(58, 16).mark("a")
                Box(25, 16).mark("unused")
            }.frame(width: 100, height: 8, alignment: .topLeading)
        }
    case "rtl-row-mirrors":
        view {
            HStack {
                Box(40, 30).mark("a")
                Box(60, 30).mark("b")
                Spacer()
                Box(30, 30).mark("c")
            }.environment(\.layoutDirection, .rightToLeft)
        }
    case "rtl-leading-is-right":
        view {
            ZStack(alignment: .topLeading) {
                Box(100, 40).mark("a")
                Box(20, 20).mark("b")
            }.frame(width: 300, alignment: .leading).environment(\.layoutDirection, .rightToLeft)
        }
    case "safe-area-inset-default-gap":
        view { Color.red.mark("a").safeAreaInset(edge: .bottom) { Color.red.frame(height: 30).mark("bar") } }
    case "ios-default-padding": view { Box(39, 24.5).mark("in").padding().mark("out") }
    case "zstack-top":
        view {
            ZStack(alignment: .top) {
                Box(12, 12)
                Box(6, 6).mark("a")
            }
        }
    case "zstack-trailing":
        view {
            ZStack(alignment: .trailing) {
                Box(12, 12)
                Box(6, 6).mark("a")
            }
        }
    case "spacer-minimum-is-eight":
        view {
            HStack {
                Spacer()
                Color.red.frame(width: 2).mark("a")
                Spacer()
                Color.red.frame(width: 2).mark("b")
                Spacer()
            }.frame(width: 12, height: 12)
        }
    case "oversized-child-centred":
        view { Box(400, 300).mark("a").frame(width: 200, height: 100).padding(50) }
    case "mask-gets-content-size":
        view {
            Color.red.mask(
                HStack(spacing: 0) {
                    Color.red.frame(width: 20).mark("a")
                    Color.red.mark("b")
                    Color.red.frame(width: 60).mark("c")
                }.padding(.leading, 20))
        }
    case "geometry-reader-top-leading":
        view { GeometryReader { g in Box(g.size.width / 2, g.size.height / 2).mark("a") } }
    case "geometry-reader-fills":
        view {
            GeometryReader { g in
                Box(g.size.width / 2, g.size.height / 2).mark("a").frame(
                    maxWidth: .infinity, maxHeight: .infinity)
            }
        }
    case "priority-in-column":
        view {
            VStack {
                Rectangle().frame(minHeight: 50).mark("a")
                Rectangle().layoutPriority(1).mark("b")
            }
        }
    case "priority-starves-sibling":
        view {
            HStack {
                Rectangle().frame(minHeight: 50).mark("a")
                Rectangle().layoutPriority(1).mark("b")
            }
        }
    default: nil
    }
}
