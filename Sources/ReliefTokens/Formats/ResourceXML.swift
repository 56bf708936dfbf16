import Foundation
import ReliefCore

#if canImport(FoundationXML)
    import FoundationXML
#endif

/// Finds the color elements in an Android resource file.
final class ResourceXML: NSObject, XMLParserDelegate {
    struct Color {
        let name: String
        let line: Int
        fileprivate(set) var text: String = ""
    }

    private var colors: [Color] = []
    private var current: Color?
    private var depth: Int = 0
    private var failure: ReadError?

    static func colors(in text: String) throws(ReadError) -> [Color] {
        // An entity can name another file, or stand for gigabytes.
        guard !text.contains("<!ENTITY") else {
            throw ReadError("The file declares XML entities, which Relief does not expand.")
        }
        // The text is UTF-8 by now, whatever encoding it declares.
        let declaration = text.prefix(400).prefixMatch(of: /\s*<\?(?i:xml)\s[^>]*>/)?.output ?? ""
        let body =
            declaration.filter(\.isNewline)
            + text[text.utf8.index(text.startIndex, offsetBy: declaration.utf8.count)...]
        let parser = XMLParser(data: Data(body.utf8))
        let reader = ResourceXML()
        parser.shouldResolveExternalEntities = false
        parser.delegate = reader
        let isParsed = parser.parse()
        if let failure = reader.failure { throw failure }
        guard isParsed, reader.depth == 0 else {
            throw ReadError("The XML is broken here, or ends early.", line: max(parser.lineNumber, 1))
        }
        return reader.colors
    }

    func parser(
        _ parser: XMLParser, didStartElement element: String, namespaceURI: String?, qualifiedName: String?,
        attributes: [String: String]
    ) {
        func attribute(_ name: String) -> String? {
            attributes.first { $0.key.folded == name }?.value.trimmed
        }
        depth += 1
        if depth > JSONParser.depthLimit {
            fail(
                parser,
                "The XML is nested over \(JSONParser.depthLimit) deep, which is more than Relief reads.")
        } else if depth == 1, element.folded != "resources" {
            fail(parser, "The XML holds \(element.quoted), where an Android file of colors has 'resources'.")
        } else if depth == 2, (element.folded == "item" ? attribute("type") : element)?.folded == "color" {
            guard let name = attribute("name"), !name.isEmpty else {
                return fail(parser, "The color has no name.")
            }
            current = Color(name: name, line: parser.lineNumber)
        }
    }

    func parser(_ parser: XMLParser, didEndElement: String, namespaceURI: String?, qualifiedName: String?) {
        depth -= 1
        guard depth == 1, var color = current else { return }
        color.text = color.text.trimmed
        colors.append(color)
        current = nil
    }

    func parser(_ parser: XMLParser, foundCharacters text: String) { current?.text += text }

    func parser(_ parser: XMLParser, foundCDATA data: Data) {
        current?.text += String(decoding: data, as: UTF8.self)
    }

    func parser(_ parser: XMLParser, parseErrorOccurred error: any Error) {
        failure =
            failure ?? ReadError("The XML is broken here, or ends early.", line: max(parser.lineNumber, 1))
    }

    private func fail(_ parser: XMLParser, _ cause: String) {
        failure = failure ?? ReadError(cause, line: parser.lineNumber)
        parser.abortParsing()
    }
}
