import Foundation
import ReliefCore
import ReliefTokens
import TestSupport
import Testing

struct AssetCatalogTests {
    private let scratch: Scratch

    init() throws {
        scratch = try Scratch()
    }

    @Test("A catalog gives namespaced names, and a broken set or a looping link hides nothing")
    func catalog() throws {
        try scratch.write(
            #"{"properties": {"provides-namespace": true}}"#, to: "A.xcassets/Plain/Brand/Contents.json")
        try scratch.write(Samples.colorSet, to: "A.xcassets/Plain/Brand/Sand v1.2.colorset/Contents.json")
        try scratch.write("{\n\"colors\": [}", to: "A.xcassets/Broken.colorset/Contents.json")
        try FileManager.default.createSymbolicLink(
            at: scratch["A.xcassets/Loop"], withDestinationURL: scratch["A.xcassets"])

        let file = try ColorFile(contentsOf: scratch["A.xcassets"])
        #expect(file.colors.map(\.name) == ["Broken", "Brand/Sand v1.2"])
        #expect(try file.hex("sand v1.2", .lightHighContrast) == HexColor(0xF0E4D7))
        #expect(try file.hex("Brand/Sand v1.2", .darkHighContrast) == file.hex("Brand/Sand v1.2", .dark))
        #expect(file.colors[0].error?.description.contains("Broken.colorset/Contents.json:2:12:") == true)
    }

    @Test("Two sets of one name are both listed") func sameName() throws {
        for folder in ["One", "Two"] {
            try scratch.write(Samples.colorSet, to: "\(folder)/Sand.colorset/Contents.json")
        }
        let file = try ColorFile(contentsOf: scratch.url)
        #expect(Set(file.colors.map(\.name)).count == 2)
        #expect(file.notes.count == 1)
    }

    @Test(
        "A component that could be misread is refused",
        arguments: ["228", #""300""#, #""0,894""#, #""0x1E4""#, #""nan""#])
    func badComponent(value: String) throws {
        let color = try ColorFile(text: Samples.colorSet.replacingOccurrences(of: #""228""#, with: value))
            .colors[0]
        #expect(
            #expect(throws: ReadError.self) { try color.color(for: .light) }?.cause.contains("green") == true)
        #expect(try color.color(for: .dark).isInGamut)
    }

    @Test("An alpha of \"1\" is read as Xcode reads it, with a warning") func alphaOfOne() throws {
        let color = try ColorFile(text: Samples.colorSet.replacingOccurrences(of: "1.000", with: "1")).colors[
            0]
        #expect(try color.color(for: .light).alpha == 1.0 / 255)
        #expect(color.notes.count == 1)
    }

    @Test("A system color has its light and dark values, with a note") func systemColor() throws {
        let file = try ColorFile(text: #"{"colors": [{"color": {"reference": "secondaryLabelColor"}}]}"#)
        #expect(file.listing == ["sample #3C3C43/0.6 #EBEBF5/0.6"] && file.notes("iOS 17"))
    }

    @Test("Writing keeps every other asset, and replaces its own only when allowed")
    func writingIntoACatalog() throws {
        let catalog = scratch["A.xcassets"]
        try scratch.write("{}", to: "A.xcassets/Contents.json")
        try ThemeExport(.mist).writeAssetCatalog(to: catalog)
        try scratch.write(Samples.colorSet, to: "A.xcassets/Relief/Mine.colorset/Contents.json")
        let paths = try scratch.paths()

        let error = #expect(throws: WriteError.self) { try ThemeExport(.mint).writeAssetCatalog(to: catalog) }
        #expect(error?.reason == .exists)
        #expect(try ColorFile(contentsOf: catalog).hex("Relief/surface") == Theme.mist.surface)

        try ThemeExport(.mint).writeAssetCatalog(to: catalog, replacing: true)
        #expect(try ColorFile(contentsOf: catalog).hex("Relief/surface") == Theme.mint.surface)
        #expect(try scratch.paths() == paths)
        #expect(try scratch.read("A.xcassets/Contents.json") == "{}")
    }

    @Test("Someone's own folder is never given a namespace") func foreignFolder() throws {
        try scratch.write(Samples.colorSet, to: "A.xcassets/Relief/Mine.colorset/Contents.json")
        let error = #expect(throws: WriteError.self) {
            try ThemeExport(.mint).writeAssetCatalog(to: scratch["A.xcassets"], replacing: true)
        }
        #expect(error?.reason == .foreignFolder)
    }
}
