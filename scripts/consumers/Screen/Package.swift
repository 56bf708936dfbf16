// swift-tools-version: 6.2
import PackageDescription

// scripts/check-install.sh builds this package outside the checkout.
let package = Package(
    name: "Screen",
    dependencies: [.package(url: Context.environment["RELIEF_URL"] ?? "", from: "1.0.0")],
    targets: [
        .executableTarget(
            name: "Screen",
            dependencies: [
                .product(name: "ReliefUI", package: "Relief"),
                .product(name: "ReliefTesting", package: "Relief"),
            ], path: "Sources")
    ]
)
