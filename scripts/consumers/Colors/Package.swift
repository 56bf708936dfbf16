// swift-tools-version: 6.0
import PackageDescription

// scripts/check-install.sh builds this package outside the checkout.
let package = Package(
    name: "Colors",
    dependencies: [.package(url: Context.environment["RELIEF_URL"] ?? "", from: "1.0.0")],
    targets: [
        .executableTarget(
            name: "Colors", dependencies: [.product(name: "ReliefCore", package: "Relief")], path: "Sources")
    ]
)
