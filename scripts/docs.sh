#!/bin/sh
# Builds the DocC archive of ReliefUI, with warnings as errors.
set -eu
cd "$(dirname "$0")/.."
. scripts/toolchain.sh

swift build --target ReliefUI
build=$(swift build --show-bin-path)
graphs=$(mktemp -d)
trap 'rm -rf "$graphs"' EXIT

inspect symbolgraph-extract -module-name ReliefUI -I "$build/Modules" \
    -module-cache-path "$build/ModuleCache" -minimum-access-level public -skip-synthesized-members \
    -skip-inherited-docs -emit-extension-block-symbols -experimental-allowed-reexported-modules=ReliefCore \
    -output-dir "$graphs"
# On a Mac, docc is not on the PATH.
$(command -v xcrun || true) docc convert Sources/ReliefUI/ReliefUI.docc --additional-symbol-graph-dir "$graphs" \
    --fallback-bundle-identifier ReliefUI --warnings-as-errors --output-path .build/ReliefUI.doccarchive
echo "Wrote .build/ReliefUI.doccarchive"
