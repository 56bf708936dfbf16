#!/bin/sh
# api-breaks.sh COMMIT: lists what the library products have broken since a commit, and fails if there is any.
set -eu
cd "$(dirname "$0")/.."

if ! base=$(git rev-parse --quiet --verify "${1:-}^{commit}"); then
    echo "error: Name the commit or tag to compare with, as in: make api-check BASE=main" >&2
    exit 2
fi

scripts/setup.sh drawing
swift package diagnose-api-breaking-changes "$base"
