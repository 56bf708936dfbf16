#if os(macOS)
    import CoreGraphics
    import Foundation
    import ImageIO
    import ReliefCatalog
    import ReliefCore
    import ReliefGallery
    import SwiftUI

    /// A specimen drawn by Apple's `ImageRenderer`, beside the picture that Relief's Linux renderer drew of it.
    @MainActor
    struct AppleRendering {
        struct Failure: Error {
            let reason: String
        }

        /// The side of the squares that are compared, in the pictures' pixels. It is 8 points, which is about a
        /// letter, since the two have different fonts.
        private static let cell: Int = 16

        /// The root mean square of the difference, in levels of 255.
        let error: Double

        init(_ specimen: Specimen, appearance: Appearance, reference url: URL) throws {
            guard let file = CGImageSourceCreateWithURL(url as CFURL, nil),
                let linux = CGImageSourceCreateImageAtIndex(file, 0, nil)
            else { throw Failure(reason: "\(url.path) cannot be read.") }
            let view = specimen.view(in: Pose(appearance: appearance))
            let renderer = ImageRenderer(
                content: view.frame(width: CGFloat(linux.width) / 2, height: CGFloat(linux.height) / 2))
            renderer.scale = 2
            guard let apple = renderer.cgImage else { throw Failure(reason: "ImageRenderer drew nothing.") }

            let (columns, rows) = (max(linux.width / Self.cell, 1), max(linux.height / Self.cell, 1))
            let levels = try [linux, apple].map { try Self.levels(of: $0, columns: columns, rows: rows) }
            let squares = zip(levels[0], levels[1]).map { ($0 - $1) * ($0 - $1) }
            error = (squares.reduce(0, +) / Double(squares.count)).squareRoot()
        }

        /// The red, green and blue of a picture, shrunk to a grid.
        private static func levels(of image: CGImage, columns: Int, rows: Int) throws -> [Double] {
            guard let space = CGColorSpace(name: CGColorSpace.sRGB),
                let context = CGContext(
                    data: nil, width: columns, height: rows, bitsPerComponent: 8, bytesPerRow: 4 * columns,
                    space: space, bitmapInfo: CGImageAlphaInfo.noneSkipLast.rawValue),
                let data = context.data
            else { throw Failure(reason: "There is no room for a picture.") }
            context.interpolationQuality = .high
            context.draw(image, in: CGRect(x: 0, y: 0, width: columns, height: rows))
            return withExtendedLifetime(context) {
                UnsafeRawBufferPointer(start: data, count: 4 * columns * rows).enumerated()
                    .filter { $0.offset % 4 != 3 }.map { Double($0.element) }
            }
        }
    }
#endif
