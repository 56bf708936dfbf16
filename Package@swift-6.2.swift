// swift-tools-version: 6.2
import CompilerPluginSupport
import Foundation
import PackageDescription

// Apple hosts get no Linux target at all: a module named SwiftUI would shadow Apple's, even unused.
// RELIEF_APPLE_GRAPH=1 shows that graph on Linux, so that CI can check it.
#if os(Linux)
    let isLinuxGraph = Context.environment["RELIEF_APPLE_GRAPH"] != "1"
#else
    let isLinuxGraph = false
#endif

/// The dependency on the package's own SwiftUI, which only Linux has.
let swiftUI: [Target.Dependency] = isLinuxGraph ? ["SwiftUI"] : []

let package = Package(
    name: "Relief",
    platforms: [.iOS(.v17), .macOS(.v14), .visionOS(.v1), .tvOS(.v17), .watchOS(.v10)],
    products: [
        .library(name: "ReliefUI", targets: ["ReliefUI"]),
        .library(name: "ReliefCore", targets: ["ReliefCore"]),
        .library(name: "ReliefTokens", targets: ["ReliefTokens"]),
        .executable(name: "relief", targets: ["ReliefCLI"]),
        .executable(name: "ReliefDemo", targets: ["ReliefDemo"]),
    ],
    targets: [
        .target(name: "ReliefCore"),
        .target(name: "ReliefUI", dependencies: ["ReliefCore"] + swiftUI),
        .target(name: "ReliefCatalog", dependencies: ["ReliefUI", "ReliefTokens"] + swiftUI),
        .target(name: "ReliefTokens", dependencies: ["ReliefCore"]),
        .target(
            name: "ReliefGallery",
            dependencies: ["ReliefCatalog", "ReliefTokens"] + (isLinuxGraph ? ["ReliefTesting"] : []),
            exclude: ["Site/Assets"], plugins: ["EmbedFiles"]),
        .plugin(name: "EmbedFiles", capability: .buildTool()),
        .executableTarget(name: "ReliefCLI", dependencies: ["ReliefCore", "ReliefTokens", "ReliefGallery"]),
        .executableTarget(
            name: "ReliefDemo",
            dependencies: ["ReliefCatalog"] + swiftUI + (isLinuxGraph ? ["ReliefWindow"] : [])),
        .target(name: "TestSupport", dependencies: ["ReliefCore"], path: "Tests/TestSupport"),
        .target(name: "ValueSupport", dependencies: ["TestSupport"] + swiftUI, path: "Tests/ValueSupport"),
        .testTarget(
            name: "ReliefUIPortableTests",
            dependencies: ["ReliefGallery", "ReliefUI", "TestSupport", "ValueSupport"]),
        .testTarget(name: "ReliefCoreTests", dependencies: ["ReliefCore", "TestSupport"]),
        .testTarget(name: "ReliefTokensTests", dependencies: ["ReliefTokens", "ReliefUI", "TestSupport"]),
        .testTarget(name: "ReliefCLITests", dependencies: ["ReliefCLI", "TestSupport"]),
    ],
    swiftLanguageModes: [.v6]
)

if isLinuxGraph {
    // Our own description of a library spares each build a warning. SwiftPM would split its path at a space, and
    // shares one evaluated manifest among all checkouts of a dependency, so those use the system's.
    func ownDescription(_ file: String, headers: String) -> String? {
        let path = Context.packageDirectory + "/Sources/Linux/" + file
        let isUsable =
            [path, "/usr/include/" + headers].allSatisfy(FileManager.default.fileExists)
            && !path.contains(" ") && !path.contains("/checkouts/")
        return isUsable ? path : nil
    }

    // The macros link the compiler's own syntax libraries, and so need no other package. Those lie in
    // lib/swift/host, and the library that runs this manifest lies in lib/swift/pm/ManifestAPI.
    // Only a file handle reads all of a file that claims to be empty.
    let maps = FileHandle(forReadingAtPath: "/proc/self/maps")?.readDataToEndOfFile() ?? Data()
    let libraries = String(decoding: maps, as: UTF8.self)
    let toolchain = libraries.firstMatch(of: #/(/.*)/pm/ManifestAPI//#)?.1 ?? "/usr/lib/swift"
    let syntax = "\(toolchain)/host"

    // A type that is looked up by name has a first frame search every library for its conformances.
    let tuning = SwiftSetting.unsafeFlags(
        [
            "-enforce-exclusivity=unchecked", "-Xfrontend", "-prespecialize-generic-metadata", "-Xfrontend",
            "-disable-concrete-type-metadata-mangled-name-accessors",
        ],
        .when(configuration: .release))

    package.products += [
        .library(name: "SwiftUI", targets: ["SwiftUI"]),
        .library(name: "ReliefTesting", targets: ["ReliefTesting"]),
        .library(name: "ReliefGallery", targets: ["ReliefGallery"]),
    ]
    package.targets += [
        .target(name: "DisplayList", path: "Sources/Linux/DisplayList"),
        .target(name: "Combine", path: "Sources/Linux/Combine"),
        .target(name: "DeveloperToolsSupport", path: "Sources/Linux/DeveloperToolsSupport"),
        .systemLibrary(
            name: "CPangoCairo", path: "Sources/Linux/CPangoCairo",
            pkgConfig: ownDescription("CPangoCairo/relief-pangocairo.pc", headers: "pango-1.0")
                ?? "pangocairo",
            providers: [.apt(["libpango1.0-dev", "libcairo2-dev"])]),
        .systemLibrary(
            name: "CPNG", path: "Sources/Linux/CPNG", pkgConfig: "libpng", providers: [.apt(["libpng-dev"])]),
        .systemLibrary(
            name: "CPixbuf", path: "Sources/Linux/CPixbuf",
            pkgConfig: ownDescription("CPixbuf/relief-pixbuf.pc", headers: "gdk-pixbuf-2.0")
                ?? "gdk-pixbuf-2.0",
            providers: [.apt(["libgdk-pixbuf-2.0-dev", "librsvg2-common"])]),
        .systemLibrary(name: "CLanes", path: "Sources/Linux/CLanes"),
        .systemLibrary(name: "CCores", path: "Sources/Linux/CCores"),
        .systemLibrary(name: "CMalloc", path: "Sources/Linux/CMalloc"),
        .systemLibrary(name: "CConformances", path: "Sources/Linux/CConformances"),
        .macro(
            name: "PreviewMacros", path: "Sources/Linux/PreviewMacros",
            swiftSettings: [.unsafeFlags(["-I", syntax])],
            linkerSettings: [.unsafeFlags(["-L", syntax, "-Xlinker", "-rpath", "-Xlinker", syntax])]),
        // Pixel loops are far too slow unoptimized, so debug builds optimize them too.
        .target(
            name: "Raster",
            dependencies: ["DisplayList", "CCores", "CLanes", "CPangoCairo", "CPixbuf", "CPNG"],
            path: "Sources/Linux/Raster", swiftSettings: [.unsafeFlags(["-O"]), tuning]),
        .target(
            name: "SwiftUI",
            dependencies: ["Combine", "DeveloperToolsSupport", "DisplayList", "PreviewMacros"],
            path: "Sources/Linux/SwiftUI",
            swiftSettings: [tuning]),
        .target(
            name: "ReliefHost", dependencies: ["SwiftUI", "Raster", "ReliefCore", "ReliefTokens"],
            path: "Sources/Linux/ReliefHost"),
        .target(
            name: "ReliefTesting",
            dependencies: [
                "ReliefHost", "SwiftUI", "Raster", "DisplayList", "ReliefCore", "ReliefTokens",
                "CConformances",
            ],
            path: "Sources/Linux/ReliefTesting", swiftSettings: [.unsafeFlags(["-O"])]),
        .testTarget(name: "ReliefGalleryTests", dependencies: ["ReliefGallery", "TestSupport"]),
        .systemLibrary(
            name: "CX11", path: "Sources/Linux/CX11", pkgConfig: "x11", providers: [.apt(["libx11-dev"])]),
        .target(
            name: "ReliefWindow", dependencies: ["ReliefHost", "SwiftUI", "Raster", "CX11"],
            path: "Sources/Linux/ReliefWindow"),
        .testTarget(
            name: "ReliefWindowTests",
            dependencies: ["ReliefCatalog", "ReliefTesting", "CX11", "TestSupport"]),
        .testTarget(name: "ReliefTestingTests", dependencies: ["ReliefTesting", "TestSupport"]),
        .testTarget(
            name: "ReliefUITests",
            dependencies: ["ReliefCatalog", "ReliefTesting", "TestSupport", "ValueSupport"]),
        .testTarget(name: "DocumentationTests", dependencies: ["ReliefUI", "ReliefTesting", "TestSupport"]),
        .testTarget(name: "SwiftUITests", dependencies: ["ReliefTesting", "TestSupport"]),
        .executableTarget(
            name: "ReliefBench",
            dependencies: [
                "ReliefCatalog", "ReliefUI", "ReliefCore", "ReliefGallery", "ReliefTesting", "Raster",
                "CMalloc",
            ],
            path: "Sources/Linux/ReliefBench"),
        .executableTarget(
            name: "ReliefPictures", dependencies: ["ReliefGallery", "Raster"],
            path: "Sources/Linux/ReliefPictures"),
        .testTarget(name: "RasterTests", dependencies: ["Raster", "TestSupport"]),
    ]
}

// Set by CI. As a switch here, not a flag, it lets every tool that CI runs share one build.
if Context.environment["RELIEF_WARNINGS_AS_ERRORS"] == "1" {
    for target in package.targets where [.regular, .executable, .test, .macro].contains(target.type) {
        target.swiftSettings = (target.swiftSettings ?? []) + [.treatAllWarnings(as: .error)]
    }
}
