#!/bin/sh
# Audits the whole catalog in the named themes and in five hard colors. Arguments replace that list.
set -eu
cd "$(dirname "$0")/.."
[ $# -gt 0 ] || set -- standard offWhite mist charcoal mint white black '#777777' '#CF0DCC' '#FFD60A'

scripts/setup.sh drawing
swift build -c release --product relief >&2
relief="$(swift build -c release --show-bin-path)/relief"
status=0
for theme in "$@"; do
    printf '\n== %s\n' "$theme"
    "$relief" audit "$theme" || status=1
done
exit $status
