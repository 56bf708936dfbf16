import SwiftUI

// The classic looks as people write them by hand, in the spellings of iOS 13 as well as today's.

extension Color {
    fileprivate static let paper = Color(red: 225 / 255, green: 225 / 255, blue: 235 / 255)
    fileprivate static let slate = Color(red: 50 / 255, green: 60 / 255, blue: 65 / 255)
    fileprivate static let coal = Color(.sRGB, red: 25 / 255, green: 25 / 255, blue: 30 / 255, opacity: 1)
    fileprivate static let sky = Color(hue: 0.57, saturation: 0.75, brightness: 0.94)
}

private func diagonal(_ colors: Color...) -> LinearGradient {
    LinearGradient(gradient: Gradient(colors: colors), startPoint: .topLeading, endPoint: .bottomTrailing)
}

private struct SinkingStyle: ButtonStyle {
    private func band(_ color: Color, width: CGFloat, shift: CGFloat) -> some View {
        Circle().stroke(color, lineWidth: width).blur(radius: 4).offset(x: shift, y: shift)
            .mask(Circle().fill(shift > 0 ? diagonal(.black, .clear) : diagonal(.clear, .black)))
    }

    @available(*, deprecated) func makeBody(configuration: Self.Configuration) -> some View {
        configuration.label.padding(30).contentShape(Circle())
            .background(
                Group {
                    if configuration.isPressed {
                        Circle().fill(Color.paper).overlay(band(Color.gray, width: 4, shift: 2)).overlay(
                            band(.white, width: 8, shift: -2))
                    } else {
                        Circle().fill(Color.paper)
                            .shadow(color: Color.black.opacity(0.2), radius: 10, x: 10, y: 10)
                            .shadow(color: Color.white.opacity(0.7), radius: 10, x: -5, y: -5)
                    }
                }
            )
            .animation(nil)
    }
}

private struct ColorfulStyle<S: Shape>: ToggleStyle {
    var shape: S

    func makeBody(configuration: Self.Configuration) -> some View {
        Button(action: { configuration.isOn.toggle() }) {
            configuration.label.padding(30).contentShape(shape)
        }
        .buttonStyle(PlainButtonStyle())
        .background(
            shape.fill(configuration.isOn ? diagonal(.indigo, .sky) : diagonal(.slate, .coal))
                .stroke(diagonal(.sky, .indigo), lineWidth: 4)
                .shadow(color: .slate, radius: 10, x: -10, y: -10))
    }
}

private struct EmbossedStyle: ButtonStyle {
    func makeBody(configuration: Configuration) -> some View {
        configuration.label.padding(10).padding([.top, .bottom], 2)
            .background(
                GeometryReader { geometry in
                    let side = max(geometry.size.width, geometry.size.height)
                    Circle().stroke(lineWidth: 2).frame(width: side, height: side).offset(
                        y: (geometry.size.height - side) / 2
                    )
                    .foregroundColor(.paper).shadow(color: .gray, radius: 1, x: 2, y: 2).offset(x: -1, y: -1)
                }
            )
            .scaleEffect(configuration.isPressed ? 0.97 : 1)
            .animation(.easeOut(duration: 0.12), value: configuration.isPressed)
    }
}

private struct FloatingButton: View {
    @GestureState private var isHeld = false
    @State private var isLatched = false

    var body: some View {
        Text("Float").font(.system(size: 20, weight: .semibold, design: .rounded))
            .foregroundColor(isLatched ? .blue : .white).frame(minWidth: 150, minHeight: 50)
            .background(
                ZStack {
                    isLatched ? Color.gray : Color.blue
                    RoundedRectangle(cornerRadius: 10, style: .continuous).foregroundColor(.white).blur(
                        radius: 4
                    ).offset(x: -8, y: -8)
                    RoundedRectangle(cornerRadius: 10).fill(diagonal(.blue, .white.opacity(0.5))).padding(2)
                        .blur(radius: 2)
                }
            )
            .clipShape(.rect(cornerRadius: 10))
            .shadow(color: .blue.opacity(0.3), radius: 20, x: 20, y: 20)
            .scaleEffect(isHeld ? 0.95 : 1)
            .animation(.spring(response: 0.5, dampingFraction: 0.5, blendDuration: 0), value: isHeld)
            .gesture(
                LongPressGesture().updating($isHeld) { value, state, _ in state = value }.onEnded { _ in
                    isLatched.toggle()
                })
    }
}

private struct Rainbow: ViewModifier {
    func body(content: Content) -> some View {
        let hues = Gradient(colors: [.red, .yellow, .green, .blue, .purple, .red])
        return ZStack {
            ForEach(0..<2) { pass in
                Rectangle().fill(
                    AngularGradient(
                        gradient: hues, center: .center, startAngle: .zero, endAngle: .degrees(360))
                )
                .mask(content.blur(radius: 20))
                .overlay(content.blur(radius: 5 - CGFloat(pass * 5)))
            }
        }
        .drawingGroup()
    }
}

extension View {
    fileprivate func glow(_ color: Color = .red, radius: CGFloat = 20) -> some View {
        overlay(blur(radius: radius / 6)).shadow(color: color, radius: radius / 3).shadow(
            color: color, radius: radius / 3)
    }

    fileprivate func innerShadow<S: Shape>(using shape: S, angle: Angle = .degrees(0), width: CGFloat = 6)
        -> some View
    {
        let shift = CGSize(
            width: cos(angle.radians - .pi / 2) * width * 0.6,
            height: sin(angle.radians - .pi / 2) * width * 0.6)
        return overlay(shape.offset(shift).stroke(Color.black, lineWidth: width).blur(radius: 6).mask(shape))
    }
}

private struct Screen: View {
    @State private var rating = 0

    var body: some View {
        VStack(spacing: 0) {
            Text("Title").font(.largeTitle).fontWeight(.black).foregroundStyle(.white).containerRelativeFrame(
                .vertical
            ) { length, _ in length * 0.2 }
            ViewThatFits(in: .vertical) {
                stars
                ScrollView(.vertical, showsIndicators: false) { stars }
            }
            .frame(maxWidth: .infinity, maxHeight: .infinity)
            .background(Color.paper, in: .rect(topLeadingRadius: 25, topTrailingRadius: 25))
        }
        .background(
            .linearGradient(
                stops: [
                    .init(color: .purple, location: 0), .init(color: .blue, location: 0.9),
                    .init(color: .paper, location: 0.9),
                ], startPoint: .top, endPoint: .bottom))
    }

    private var stars: some View {
        HStack {
            ForEach(1..<4) { index in
                Button {
                    withAnimation(.bouncy) { rating = index }
                } label: {
                    Image(systemName: "star.fill").imageScale(.large).foregroundStyle(
                        index > rating ? .gray : .orange)
                }
                .buttonStyle(EmbossedStyle())
            }
        }
    }
}

enum Recipe: CaseIterable {
    case card, sunken, well, colorful, floating, glow, rainbow, innerShadow, screen

    /// Whether holding a finger on its center changes it.
    var isControl: Bool { [.sunken, .colorful, .floating, .screen].contains(self) }

    @MainActor @ViewBuilder var view: some View {
        switch self {
        case .card:
            Color.paper.frame(width: 100, height: 100).cornerRadius(25).shadow(
                color: .black.opacity(0.2), radius: 10, x: 10, y: 10)
        case .sunken:
            Button(action: {}) { Image(systemName: "heart.fill").foregroundColor(.gray) }.buttonStyle(
                SinkingStyle())
        case .well:
            Capsule().fill(.blue.shadow(.inner(color: .black, radius: 3, x: 3, y: 3))).frame(
                width: 150, height: 50)
        case .colorful:
            Toggle(isOn: .constant(false)) { Image(systemName: "heart.fill").foregroundColor(.white) }
                .toggleStyle(ColorfulStyle(shape: Circle()))
        case .floating: FloatingButton()
        case .glow:
            Text("Glow").font(.system(size: 48, weight: .ultraLight)).foregroundColor(.white).glow(
                .blue, radius: 36)
        case .rainbow: Text("Hues").font(.title.bold()).foregroundStyle(.white).modifier(Rainbow())
        case .innerShadow:
            Circle().fill(.green).frame(width: 120, height: 120).innerShadow(
                using: Circle(), angle: .degrees(135))
        case .screen: Screen()
        }
    }

    @MainActor static var ground: some View { Color.paper.edgesIgnoringSafeArea(.all) }
}
