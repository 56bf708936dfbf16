import ReliefTesting
import SwiftUI
import Testing

@MainActor
struct LazyAuditTests {
    private func rows(_ count: Int = 30, faint: Int? = nil) -> some DynamicViewContent {
        ForEach(0..<count, id: \.self) { Text("Row \($0)").foregroundStyle(gray($0 == faint ? 200 : 0)) }
    }

    @Test("Every row of a list is judged once, and the list is put back", arguments: [nil, 0, 27])
    func pagesThrough(faint: Int?) throws {
        let stage = stage { List { rows(faint: faint).onDelete { _ in } } }
        stage.scroll(by: CGSize(width: 0, height: 201.1), at: CGPoint(x: 130, y: 100))
        let before = try stage.render()
        let report = try stage.auditReport()
        #expect(report.findings.map(\.element) == (faint.map { ["text 'Row \($0)'"] } ?? []))
        #expect(report.elementCount == 30)
        #expect(try stage.render() == before)
    }

    @Test func aPinnedHeaderIsJudgedOnceAndCutsNothingOff() throws {
        let report = try stage {
            List {
                Section {
                    rows(10)
                } header: {
                    Text("Head").foregroundStyle(gray(200))
                }
            }.listStyle(.plain)
        }.auditReport()
        #expect(report.findings.map(\.element) == ["text 'Head'"])
        #expect(report.elementCount == 11)
    }

    @Test func controlsAreJudgedOnce() throws {
        let report = try stage {
            List {
                Button("Whole row") {}.tint(.black)
                ForEach(0..<4) { _ in soundButton() }
                button("Faint") { gray(240) }
                soundButton()
            }
        }.auditReport()
        #expect(report.findings.map(\.element) == ["button 'Faint'"])
        #expect(report.elementCount == 14)
    }

    @Test(arguments: [LayoutDirection.leftToRight, .rightToLeft])
    func nestedScrollViews(direction: LayoutDirection) throws {
        let stage = stage {
            ScrollView {
                Color.clear.frame(height: 300)
                ScrollView(.horizontal) { LazyHStack { rows(12, faint: 10) } }
            }
        }
        stage.settings.layoutDirection = direction
        let report = try stage.auditReport()
        #expect(report.findings.map(\.element) == ["text 'Row 10'"])
        #expect(report.elementCount == 12)
    }

    @Test func aRowThatStaysUnderABarIsCutOff() throws {
        func list(room: CGFloat) -> some View {
            ScrollView { LazyVStack { rows(20) }.padding(.bottom, room) }
                .overlay(alignment: .bottom) { Color.red.frame(height: 50) }
        }
        #expect(try kinds { list(room: 50) } == [])
        #expect(try kinds { list(room: 40) } == [.textCutOff])
    }

    @Test func tooManyRowsAreRefused() {
        #expect(throws: AuditError.tooManyPages(limit: 2000)) { try stage { List { rows(20_000) } }.audit() }
    }
}
