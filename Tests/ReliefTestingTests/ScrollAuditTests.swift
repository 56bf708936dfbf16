import ReliefTesting
import SwiftUI
import Testing

@MainActor
struct ScrollAuditTests {
    private func rows(faint: Int? = nil) -> some View {
        ForEach(0..<30, id: \.self) { Text("Row \($0)").foregroundStyle(gray($0 == faint ? 200 : 0)) }
    }

    @Test("Every row is judged once, wherever the list is scrolled to", arguments: [0, 14, 29])
    func pagesThrough(faint: Int) throws {
        let stage = stage { ScrollView { rows(faint: faint) }.frame(height: 150.3) }
        stage.scroll(by: CGSize(width: 0, height: 201.1), at: CGPoint(x: 130, y: 100))
        let before = try stage.render()
        let report = try stage.auditReport()
        #expect(report.findings.map(\.element) == ["text 'Row \(faint)'"])
        #expect(report.elementCount == 30)
        #expect(try stage.render() == before)
    }

    @Test(arguments: [LayoutDirection.leftToRight, .rightToLeft])
    func nestedScrollViews(direction: LayoutDirection) throws {
        let stage = stage {
            ScrollView {
                rows()
                ScrollView(.horizontal) {
                    HStack {
                        rows(faint: 27)
                        button { gray(240) }
                    }
                }
            }
        }
        stage.settings.layoutDirection = direction
        #expect(try stage.audit().map(\.element) == ["text 'Row 27'", "button 'Save'"])
    }

    @Test func contentMayPassUnderABar() throws {
        func list(room: CGFloat, bar: Color) -> some View {
            ScrollView { VStack { rows() }.padding(.bottom, room) }.overlay(alignment: .bottom) {
                bar.frame(height: 50)
            }
        }
        #expect(try kinds { list(room: 50, bar: .white.opacity(0.8)) } == [])
        #expect(try kinds { list(room: 50, bar: .red) } == [])
        #expect(try kinds { list(room: 40, bar: .red) } == [.textCutOff])
    }

    @Test func aTallStageIsJudgedToItsEnd() throws {
        let stage = stage(height: 6000) {
            Text("Last").opacity(0.2).frame(maxHeight: .infinity, alignment: .bottom)
        }
        #expect(try stage.audit().map(\.kind) == [.textContrast])
    }

    @Test("A stage too large for one picture is judged across the joins")
    func aLargeStage() throws {
        // The buttons nearly touch, and each is shifted from the last, so the joins cut through several.
        func report(faint: Bool) throws -> AuditReport {
            try Stage(size: CGSize(width: 1_600, height: 1_500)) {
                ZStack {
                    ForEach(0..<28) { row in
                        button("Row \(row)") {
                            Capsule().strokeBorder(gray(faint ? 0x95 : 0x94), lineWidth: 1)
                        }
                        .position(x: 1_330 + 5 * CGFloat(row), y: 60 + 51 * CGFloat(row))
                    }
                }
            }.auditReport()
        }
        let sound = try report(faint: false)
        #expect(sound.findings == [] && sound.elementCount == 56)
        #expect(try report(faint: true).findings.map(\.element) == (0..<28).map { "button 'Row \($0)'" })
    }

    @Test func endlessContentIsRefused() {
        #expect(throws: AuditError.tooManyPages(limit: 2000)) {
            try stage { ScrollView { Text("Far").frame(height: 1e9) } }.audit()
        }
    }
}
