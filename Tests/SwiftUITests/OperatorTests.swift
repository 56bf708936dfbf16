import Combine
import Testing

struct OperatorTests {
    @Test("Repeats are dropped, and nil is a value like any other")
    func removeDuplicates() {
        let subject = PassthroughSubject<Int?, Never>()
        var seen: [Int?] = []
        let subscription = subject.removeDuplicates().sink { seen.append($0) }
        for value in [nil, nil, 1, 1, 2, 1] { subject.send(value) }
        subscription.cancel()
        #expect(seen == [nil, 1, 2, 1])
    }
}
