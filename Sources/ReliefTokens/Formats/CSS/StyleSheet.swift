/// The custom properties of a style sheet, and the blocks that they are in.
struct StyleSheet {
    struct Block {
        /// The selectors or the at-rule before the brace.
        let prelude: String
        /// The place of the block around this one, which comes before it.
        let parent: Int?
        let line: Int
    }

    struct Declaration {
        /// The name without its dashes.
        let name: String
        let value: String
        let isImportant: Bool
        let block: Int
        let line: Int
    }

    private(set) var blocks: [Block] = []
    private(set) var declarations: [Declaration] = []

    private var openBlocks: [Int] = []
    /// The statement so far, without comments and with single spaces.
    private var statement: [UInt8] = []
    private var statementLine: Int = 1
    private var line: Int = 1

    init(_ text: String) throws(ReadError) {
        let bytes = Array(text.utf8)
        var offset = 0
        var depth = 0
        func next(_ distance: Int = 0) -> Unicode.Scalar? {
            offset + distance < bytes.count ? Unicode.Scalar(bytes[offset + distance]) : nil
        }
        func advance() {
            if next() == "\n" || (next() == "\r" && next(1) != "\n") { line += 1 }
            offset += 1
        }
        func keep() {
            if statement.isEmpty { statementLine = line }
            if offset < bytes.count { statement.append(bytes[offset]) }
            advance()
        }
        while let byte = next() {
            let isAfterSpace = statement.last ?? 0x20 == 0x20
            switch byte {
            case "/" where next(1) == "*":
                let start = line
                offset += 2
                while next() != nil, next() != "*" || next(1) != "/" { advance() }
                guard next() != nil else { throw ReadError("The comment has no end.", line: start) }
                offset += 2
                if !isAfterSpace { statement.append(0x20) }
            case "/" where next(1) == "/" && depth == 0 && isAfterSpace:
                while let byte = next(), byte != "\n", byte != "\r" { advance() }
            case "\"", "'":
                repeat {
                    if next() == "\\" { keep() }
                    keep()
                } while next() != nil && next() != byte && next() != "\n"
                keep()
            case "\\":
                keep()
                keep()
            case "\0"..." ":
                if !isAfterSpace { statement.append(0x20) }
                advance()
            case "#" where next(1) == "{":
                // Sass's interpolation opens no block.
                while next() != nil, next() != "}" { keep() }
                keep()
            case "{" where depth == 0:
                try openBlock()
                advance()
            case ";" where depth == 0, "}" where depth == 0:
                endStatement()
                if byte == "}" { _ = openBlocks.popLast() }
                advance()
            default:
                if byte == "(" { depth += 1 }
                if byte == ")" { depth = max(depth - 1, 0) }
                keep()
            }
        }
        guard depth == 0 else { throw ReadError("A parenthesis is never closed.", line: statementLine) }
        if let open = openBlocks.last {
            throw ReadError("The block has no closing '}'.", line: blocks[open].line)
        }
    }

    private mutating func takeStatement() -> String {
        defer { statement.removeAll(keepingCapacity: true) }
        return String(decoding: statement, as: UTF8.self).trimmed
    }

    private mutating func openBlock() throws(ReadError) {
        guard openBlocks.count < JSONParser.depthLimit else {
            throw ReadError(
                "The CSS is nested over \(JSONParser.depthLimit) deep, which is more than Relief reads.",
                line: line)
        }
        blocks.append(Block(prelude: takeStatement(), parent: openBlocks.last, line: line))
        openBlocks.append(blocks.count - 1)
    }

    private mutating func endStatement() {
        let text = takeStatement()
        guard let block = openBlocks.last, let colon = text.utf8.firstIndex(of: UInt8(ascii: ":")) else {
            return
        }
        var name = String(text[..<colon]).trimmed
        if name.folded == "initial-value", blocks[block].prelude.prefix(10).lowercased() == "@property " {
            name = String(blocks[block].prelude.dropFirst(10).prefix(200))
        }
        guard name.hasPrefix("--") else { return }
        var value = text[text.utf8.index(after: colon)...]
        let bang = value.utf8.lastIndex(of: UInt8(ascii: "!"))
        let isImportant = bang.map { String(value[$0...]).squeezed == "!important" } ?? false
        if isImportant, let bang { value = value[..<bang] }
        declarations.append(
            Declaration(
                name: String(name.dropFirst(2)), value: String(value).trimmed, isImportant: isImportant,
                block: block, line: statementLine))
    }
}
