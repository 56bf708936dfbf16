import SwiftUI

/// Where a surface lies, compared with what is around it.
public enum Elevation: CaseIterable, Sendable {
    /// Level with its surroundings.
    case flush
    /// Standing out, with a shadow and a highlight around it.
    case raised
    /// Pressed in, with a shadow and a highlight inside it.
    case sunken
    /// Level, inside a thin raised ridge.
    case embossed

    var depth: Double { self == .raised ? 1 : self == .sunken ? -1 : 0 }
}
