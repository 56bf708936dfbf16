#!/bin/sh
# api-breaks.sh COMMIT: lists what the library products have broken since a commit, and fails if there is any.
#
# SwiftPM's diagnose-api-breaking-changes counts `package` declarations as API: it reports changes that no
# user can see, and misses a public name that becomes `package`. This runs the same digester without them.
set -eu
cd "$(dirname "$0")/.."

if ! base=$(git rev-parse --quiet --verify "${1:-}^{commit}"); then
    echo "error: Name the commit or tag to compare with, as in: make api-check BASE=main" >&2
    exit 2
fi
scripts/setup.sh drawing jq
. scripts/toolchain.sh

work=$PWD/.build/api
checkout=$work/$base
if [ ! -d "$checkout" ]; then
    rm -rf "$work/new"
    mkdir -p "$work/new"
    git archive "$base" | tar -xf - -C "$work/new"
    mv "$work/new" "$checkout"
fi

# describe PACKAGE MODULE FILE: builds a module, and writes its public API to a file.
describe() (
    cd "$1"
    module=$2 file=$3
    swift build --quiet --target "$module" >&2
    set -- -I "$(swift build --show-bin-path)/Modules"
    if [ "$(uname -s)" = Linux ]; then
        for folder in Sources/Linux/C*/; do set -- "$@" -I "$folder"; done
        for flag in $(pkg-config --cflags-only-I pangocairo gdk-pixbuf-2.0); do set -- "$@" "$flag"; done
    fi
    inspect api-digester -dump-sdk -abort-on-module-fail -module "$module" "$@" -o "$work/all.json"
    jq 'del(.. | select(.isInternal?))' "$work/all.json" >"$file"
)

modules=$(swift package --package-path "$checkout" dump-package |
    jq --exit-status --raw-output '.products[] | select(.type.library) | .targets[]')
status=0
for module in $modules; do
    describe "$checkout" "$module" "$work/before.json"
    describe . "$module" "$work/after.json"
    inspect api-digester -diagnose-sdk -input-paths "$work/before.json" -input-paths "$work/after.json" \
        -o "$work/report.txt"
    if breaks=$(grep -v -e '^/\*' -e '^$' "$work/report.txt"); then
        echo "$breaks" | sed "s/^/$module: /"
        status=1
    else
        echo "$module breaks nothing."
    fi
done

# The digester cannot see an overload that has become ambiguous, so the old demo is compiled too.
if [ "$(uname -s)" = Linux ]; then
    swift build --quiet --target ReliefTokens
    swift build --quiet --target ReliefUI
    if find "$checkout/Sources/ReliefCatalog" -name '*.swift' -exec swiftc -typecheck -wmo -suppress-warnings \
        -swift-version 6 -module-name OldCatalog -package-name old -I "$(swift build --show-bin-path)/Modules" {} +; then
        echo "The demo and the specimens of that commit still build."
    else
        status=1
    fi
fi
exit $status
