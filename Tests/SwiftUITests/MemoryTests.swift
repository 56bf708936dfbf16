import ReliefTesting
import SwiftUI
import Testing

@MainActor
struct MemoryTests {
    private final class Census {
        var living = 0
    }

    /// An object that a view hands to the runtime, and that counts itself while it lives.
    private final class Token {
        private let census: Census

        init(_ census: Census) {
            self.census = census
            census.living += 1
        }

        deinit { census.living -= 1 }

        func touch() {}
    }

    private struct Keeper: View {
        @State var token: Token

        var body: some View { Box(5, 5).onTapGesture(perform: token.touch).onDisappear(perform: token.touch) }
    }

    @Test func tenThousandFramesKeepNothingMore() throws {
        let census = Census()
        let stage = show(20, 20) {
            TimelineView(.animation) { context in
                Keeper(token: Token(census)).id(context.date)
                Keeper(token: Token(census)).id(Double.nan)
            }
        }
        func living(after frames: Int) throws -> Int {
            for _ in 0..<frames { stage.advance(by: 1 / 60) }
            _ = try stage.render()
            return census.living
        }
        let early = try living(after: 10)
        #expect(early > 0)
        #expect(try living(after: 10_000) == early)
    }

    @Test func aListFreesTheRowsThatItHasScrolledPast() throws {
        let census = Census()
        let stage = show {
            List(0..<1_000, id: \.self) { row in
                let token = Token(census)
                HStack {
                    if row >= 0 { Button("row") { token.touch() }.buttonStyle(.borderless) }
                    GeometryReader { _ in Color.red.shadow(radius: 1) }.allowsHitTesting(false)
                        .onDisappear(perform: token.touch)
                }
            }
        }
        for _ in 0..<20 { stage.scroll(by: CGSize(width: 0, height: 200), at: point(100, 100)) }
        #expect((1..<10).contains(census.living))
    }

    private struct Everything: View {
        @State var token: Token
        @FocusState private var isFocused: Bool
        @GestureState private var isDragging = false
        @State private var isOn = false

        var body: some View {
            ScrollView {
                TextField("field", text: Binding(get: { isOn ? "on" : "off" }, set: { _ in token.touch() }))
                    .focused($isFocused).onSubmit(token.touch).mark("field")
                Toggle("toggle", isOn: $isOn.animation()).onHover { _ in token.touch() }
                Button("button") { token.touch() }.onKeyPress(.escape) { isOn ? .handled : .ignored }
                GeometryReader { _ in Keeper(token: token) }.frame(height: 20)
                Box(200, 300).gesture(DragGesture().updating($isDragging) { _, state, _ in state = !isOn })
            }
            .onChange(of: isOn, token.touch)
        }
    }

    @Test func aBindingMayOutliveItsStage() throws {
        struct Leaky: View {
            let kept: Knob<Binding<Int>?>
            @State private var count = 1

            var body: some View { Color.red.onAppear { kept.value = $count } }
        }
        let kept = Knob<Binding<Int>?>(nil)
        _ = try show { Leaky(kept: kept) }.render()
        kept.value?.wrappedValue += 1
        #expect(kept.value?.wrappedValue == 2)
    }

    @Test func aStageFreesAllThatItsViewHeld() throws {
        let census = Census()
        weak var host: ViewHost?
        do {
            let token = Token(census)
            let stage = Stage(size: CGSize(width: 200, height: 200)) { Everything(token: token) }
            host = stage.host
            try stage.tap("field")
            stage.type("a\n")
            try stage.accessibilityElement("toggle").activate()
            stage.hover(at: point(180, 45))
            stage.press(at: point(100, 180))
            stage.move(to: point(150, 180))
            _ = try stage.render()
        }
        #expect(host == nil)
        #expect(census.living == 0)
    }
}
