#if os(macOS)
    import Foundation
    import ReliefCatalog
    import ReliefCore
    import Testing

    private let gallery = ProcessInfo.processInfo.environment["RELIEF_LINUX_GALLERY"]

    @MainActor
    struct AppleRendererTests {
        /// In levels of 255. It is a first guess, to be set from the figures once this has run.
        private let tolerance = 12.0

        @Test(
            "Apple's renderer draws each specimen as the Linux one does",
            .enabled(if: gallery != nil, "Run `make compare GALLERY=<the gallery that the Linux job drew>`."),
            arguments: [Appearance.light, .dark])
        func specimens(appearance: Appearance) throws {
            let folder = URL(fileURLWithPath: try #require(gallery))
            // ImageRenderer leaves scroll views and presentations blank, and most whole screens have one.
            for specimen in Specimen.all where specimen.canvas == .fitted && specimen.states.contains(.rest) {
                let name = "pictures/\(specimen.id)-rest-\(appearance.rawValue).png"
                let error = try AppleRendering(
                    specimen, appearance: appearance, reference: folder.appendingPathComponent(name)
                ).error
                print(String(format: "%5.1f", error), name)
                #expect(error <= tolerance, "\(name)")
            }
        }
    }
#endif
