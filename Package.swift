// swift-tools-version: 6.2
import PackageDescription

// Apple hosts get no Linux target at all: a module named SwiftUI would shadow Apple's, even unused.
// RELIEF_APPLE_GRAPH=1 shows that graph on Linux, so that CI can check it.
#if os(Linux)
    let isLinuxGraph: Bool = Context.environment["RELIEF_APPLE_GRAPH"] != "1"
#else
    let isLinuxGraph: Bool = false
#endif

let package: Package = Package(
    name: "Relief",
    platforms: [.iOS(.v17), .macOS(.v14)],
    products: [
        .library(name: "ReliefCore", targets: ["ReliefCore"])
    ],
    targets: [
        .target(name: "ReliefCore"),
        .target(name: "TestSupport", dependencies: ["ReliefCore"], path: "Tests/TestSupport"),
        .testTarget(name: "ReliefCoreTests", dependencies: ["ReliefCore", "TestSupport"]),
    ],
    swiftLanguageModes: [.v6]
)

if isLinuxGraph {
    package.targets += [
        .target(name: "DisplayList", path: "Sources/Linux/DisplayList")
    ]
}
