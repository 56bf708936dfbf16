#if os(Linux)
    import ReliefCore
    import ReliefTesting
    import ReliefTokens

    extension CatalogAudit {
        /// A table of the declared findings, then one of the failures with their remedies.
        var paragraphs: [String] {
            let remedies = Set(
                failures.compactMap { $0.finding.map { "\($0.kind.rawValue): \($0.remedy)\n" } }
            )
            .sorted()
            return [
                Self.table("Declared on purpose", of: entries.filter { $0.status == .declared }),
                Self.table("Findings", of: failures), remedies.joined(),
            ].filter { !$0.isEmpty }
        }

        var figures: [[String]] {
            [
                ["Poses", "\(poseCount)"], ["Elements checked", "\(elementCount)"],
                ["Lowest text ratio", lowestTextRatio.map(Contrast.formatted) ?? "none"],
                ["Lowest edge ratio", lowestEdgeRatio.map(Contrast.formatted) ?? "none"],
            ]
        }

        /// Each fault of each element once, with how often it occurs and the pose in which it is worst.
        static func faults(among entries: [Entry]) -> [(worst: Entry, count: Int)] {
            let faults = Dictionary(grouping: entries) {
                [$0.specimen, $0.kind.rawValue, $0.finding?.element ?? "", $0.status.rawValue]
            }
            return faults.sorted { $0.key.lexicographicallyPrecedes($1.key) }.compactMap { _, alike in
                alike.min { $0.finding?.measured ?? 0 < $1.finding?.measured ?? 0 }.map { ($0, alike.count) }
            }
        }

        private static func table(_ title: String, of entries: [Entry]) -> String {
            guard !entries.isEmpty else { return "" }
            let rows = faults(among: entries).map { worst, count in
                [
                    worst.specimen, "\(count)",
                    "\(worst.state), \(worst.appearance.rawValue), \(worst.textSize) text", worst.problem,
                ]
            }
            return TextTable(words: [[title, "Times", "Worst pose", "Finding"]] + rows).text()
        }
    }

    extension CatalogAudit.Entry {
        var problem: String {
            finding.map { "\($0.element) \($0.problem)" } ?? "declares \(kind.rawValue), which did not occur"
        }
    }
#endif
