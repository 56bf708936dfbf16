internal import CPangoCairo
import DisplayList
import Foundation

/// A font family that drawing depends on.
struct FontFamily: Hashable {
    static let text: FontFamily = .init(name: "Inter", package: "fonts-inter")
    static let symbols: FontFamily = .init(
        name: "Material Icons", package: "fonts-material-design-icons-iconfont")

    let name: String
    let package: String
}

/// A piece of typeset text: a wrapper around a Pango layout.
///
/// It is always laid out at one font size. Nothing is hinted, so any other size is this one scaled.
@MainActor
final class Setting {
    /// The size in Pango's pixels. Distances given to and by this class are in ems.
    private static let em: Double = 64
    private static let unitsPerEm: Double = em * Double(PANGO_SCALE)

    private static let context: OpaquePointer? = {
        let context = pango_font_map_create_context(pango_cairo_font_map_get_default())
        let options = cairo_font_options_create()
        defer { cairo_font_options_destroy(options) }
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
        cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY)
        pango_cairo_context_set_font_options(context, options)
        pango_context_set_round_glyph_positions(context, 0)
        // The user's locale must not change a picture.
        pango_context_set_language(context, pango_language_from_string("en"))
        return context
    }()

    // Only the main actor touches the layout until `deinit`, when nothing else can.
    private nonisolated(unsafe) let layout: OpaquePointer?

    /// Sets text, and wraps it if there is a width.
    init(_ string: String, in typeface: Typeface, family: FontFamily = .text, width: Double? = nil) {
        layout = pango_layout_new(Self.context)
        let font = pango_font_description_new()
        defer { pango_font_description_free(font) }
        pango_font_description_set_family(
            font, typeface.isMonospaced ? "DejaVu Sans Mono,monospace" : family.name)
        pango_font_description_set_absolute_size(font, Self.unitsPerEm)
        pango_font_description_set_weight(font, PangoWeight(UInt32(min(max(typeface.weight, 100), 900))))
        pango_font_description_set_style(font, typeface.isItalic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL)
        pango_layout_set_font_description(layout, font)

        let attributes = pango_attr_list_new()
        defer { pango_attr_list_unref(attributes) }
        pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(0))
        if family == .text, !typeface.isMonospaced {
            // Inter's dynamic metrics: the tracking in ems that its designer gives for each size.
            let tracking = -0.0223 + 0.185 * exp(-0.1745 * Double(typeface.size).limited(to: 6...100))
            pango_attr_list_insert(
                attributes, pango_attr_letter_spacing_new(Int32(tracking * Self.unitsPerEm)))
            // Contextual alternates would turn "->" into an arrow.
            let features = typeface.hasMonospacedDigits ? "calt=0,tnum=1" : "calt=0"
            pango_attr_list_insert(attributes, pango_attr_font_features_new(features))
        }
        pango_layout_set_attributes(layout, attributes)

        pango_layout_set_text(layout, string, -1)
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR)
        pango_layout_set_width(
            layout, width.map { Int32(($0 * Self.unitsPerEm).limited(to: 0...2e9).rounded()) } ?? -1)
    }

    deinit {
        g_object_unref(UnsafeMutableRawPointer(layout))
    }

    /// One line of the typeset text.
    @MainActor
    struct Line {
        /// Keeps the line's memory alive.
        fileprivate let setting: Setting
        fileprivate let line: UnsafeMutablePointer<PangoLayoutLine>
        let width: Double
        /// A box round the glyphs, from the left end of the baseline.
        let ink: CGRect

        /// Where the line lies in the UTF-8 of the text.
        var bytes: Range<Int> {
            Int(line.pointee.start_index)..<Int(line.pointee.start_index + line.pointee.length)
        }
        var isRightToLeft: Bool { pango_layout_line_get_resolved_direction(line) == PANGO_DIRECTION_RTL }

        /// The glyphs, from the left end of the baseline.
        func outline() -> Outline {
            // Cairo leaves out glyphs that lie far outside its surface, so this one has no bounds.
            let surface = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, nil)
            let cairo = cairo_create(surface)
            defer {
                cairo_destroy(cairo)
                cairo_surface_destroy(surface)
            }
            pango_cairo_layout_line_path(cairo, line)
            return Outline(currentPathOf: cairo, scale: 1 / Setting.em)
        }
    }

    var lines: [Line] {
        var lines: [Line] = []
        var node = pango_layout_get_lines_readonly(layout)
        while let line = node?.pointee.data?.assumingMemoryBound(
            to: PangoLayoutLine.self)
        {
            var (ink, logical) = (PangoRectangle(), PangoRectangle())
            pango_layout_line_get_extents(line, &ink, &logical)
            let box = SIMD4(SIMD4(ink.x, ink.y, ink.width, ink.height)) / Self.unitsPerEm
            lines.append(
                Line(
                    setting: self, line: line, width: max(Double(logical.width), 0) / Self.unitsPerEm,
                    ink: CGRect(x: box[0], y: box[1], width: box[2], height: box[3])))
            node = node?.pointee.next
        }
        return lines
    }

    static func isInstalled(_ family: FontFamily) -> Bool {
        pango_font_map_get_family(pango_context_get_font_map(context), family.name) != nil
    }
}

extension Outline {
    fileprivate init(currentPathOf cairo: OpaquePointer?, scale: Double) {
        self.init()
        guard let path = cairo_copy_path(cairo) else { return }
        defer { cairo_path_destroy(path) }
        var index = 0
        while index < path.pointee.num_data {
            let data = path.pointee.data + index
            func point(_ offset: Int) -> CGPoint {
                CGPoint(x: data[offset].point.x * scale, y: data[offset].point.y * scale)
            }
            switch data.pointee.header.type {
            case CAIRO_PATH_MOVE_TO: segments.append(.move(point(1)))
            case CAIRO_PATH_LINE_TO: segments.append(.line(point(1)))
            case CAIRO_PATH_CURVE_TO: segments.append(.curve(point(1), point(2), point(3)))
            default: segments.append(.close)
            }
            index += Int(data.pointee.header.length)
        }
    }
}
