/// The path of one play of an animation, from 0 to 1.
enum Curve: Hashable, Sendable {
    case bezier(x1: Double, y1: Double, x2: Double, y2: Double, duration: TimeInterval)
    case spring(response: Double, damping: Double)

    /// Seconds until the curve ends, or until a spring is within about a thousandth of rest.
    var duration: TimeInterval {
        switch self {
        case .bezier(_, _, _, _, let duration): return duration
        case .spring(let response, let damping):
            let slowest = damping < 1 ? max(damping, 0.01) : damping - (damping * damping - 1).squareRoot()
            return (damping < 0.9 ? 7.5 : 9.3) * response / (2 * .pi * slowest)
        }
    }

    func value(at time: TimeInterval) -> Double {
        guard time > 0 else { return 0 }
        switch self {
        case .bezier(let x1, let y1, let x2, let y2, let duration):
            var (low, high): (Double, Double) = (0, 1)
            for _ in 0..<32 {
                let middle = (low + high) / 2
                if Self.cubic(x1, x2, at: middle) < time / duration { low = middle } else { high = middle }
            }
            return Self.cubic(y1, y2, at: (low + high) / 2)
        case .spring(let response, let damping):
            return 1 - Self.displacement(phase: 2 * .pi * time / response, damping: max(damping, 0))
        }
    }

    private static func cubic(_ first: Double, _ second: Double, at t: Double) -> Double {
        3 * (1 - t) * t * ((1 - t) * first + t * second) + t * t * t
    }

    // A damped harmonic oscillator let go from 1, at rest.
    private static func displacement(phase: Double, damping: Double) -> Double {
        let root = abs(1 - damping * damping).squareRoot()
        if root < 1e-4 { return exp(-phase) * (1 + phase) }
        if damping < 1 {
            return exp(-damping * phase) * (cos(root * phase) + damping / root * sin(root * phase))
        }
        let (slow, fast) = (damping - root, damping + root)
        return (fast * exp(-slow * phase) - slow * exp(-fast * phase)) / (2 * root)
    }
}
