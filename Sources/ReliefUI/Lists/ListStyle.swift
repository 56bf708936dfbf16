import SwiftUI

extension View {
    /// Makes the system's `List` or `Form` fit a Relief app.
    ///
    /// ```swift
    /// Form {
    ///     Section("Sound") { Toggle("Chime", isOn: $chimes) }.reliefListRow()
    /// }
    /// .reliefListStyle()
    /// ```
    ///
    /// The list lies on the theme's surface, its buttons and links are rows, and its disclosure groups open
    /// into rows. SwiftUI lets only a row set its own color, so add `reliefListRow()` inside the list.
    public func reliefListStyle() -> some View {
        buttonStyle(.reliefRow)
            #if !os(tvOS) && !os(watchOS)
                .disclosureGroupStyle(.automatic)
            #endif
            .reliefBackground()
    }

    /// Gives the rows of a `List` or `Form` a face in the theme's color, and the room that Relief's controls
    /// need. Put it on a row, a `ForEach`, a `Section`, or a `Group` around all of them.
    public func reliefListRow() -> some View {
        listRowBackground(Rectangle().fill(.reliefFaceLight))
            .listRowInsets(EdgeInsets(top: 6, leading: 16, bottom: 6, trailing: 16))
    }
}
