#!/bin/sh
# Uses a tagged copy of this checkout as others would. Name some checks, or none for all of them:
#   screen   a package that depends on it draws a view, and audits it and a #Preview
#   colors   a package that uses only ReliefCore builds with no system library in sight
#   command  the installed relief writes a gallery with the checkout gone
set -eu
cd "$(dirname "$0")/.."
[ $# != 0 ] || set -- screen colors command

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
fail() {
    echo "error: $1" >&2
    exit 1
}

mkdir "$work/Relief"
git ls-files -z --cached --others --exclude-standard |
    tar --null --ignore-failed-read -cf - -T - | tar -xf - -C "$work/Relief"
cp -R scripts/consumers/. "$work"
cd "$work/Relief"
git init --quiet --initial-branch main
git add --all
git -c user.name=Relief -c user.email=relief@example.com commit --quiet --no-gpg-sign --message Release
git tag --no-sign 1.0.0
export RELIEF_URL="file://$work/Relief"

check_screen() {
    cd "$work/Screen"
    swift run --cache-path "$work/cache" Screen screen.png
    [ -s screen.png ] || fail "The package drew no picture."
}

check_colors() {
    cd "$work/Colors"
    # SwiftPM asks pkg-config where the libraries are described, and this one knows of none.
    mkdir "$work/bare"
    printf '#!/bin/sh\nexit 1\n' >"$work/bare/pkg-config"
    chmod +x "$work/bare/pkg-config"
    PATH="$work/bare:$PATH" PKG_CONFIG_PATH='' swift run --cache-path "$work/cache" Colors
    libraries=$(ldd .build/debug/Colors)
    if echo "$libraries" | grep -E 'lib(cairo|pango|X11|png)'; then fail "ReliefCore links a system library."; fi
}

check_command() {
    git clone --quiet "$RELIEF_URL" "$work/checkout"
    make -C "$work/checkout" install PREFIX="$work/prefix"
    rm -rf "$work/checkout"
    mkdir "$work/elsewhere"
    cd "$work/elsewhere"
    "$work/prefix/bin/relief" gallery '#F0E4D7' --accent '#C2542D'
    [ -s gallery/pictures/raised-pressed-dark.png ] || fail "The gallery lacks its pictures."
    grep -q 'buttonStyle' gallery/index.html || fail "The gallery lacks its code."
}

for check in "$@"; do
    case $check in
    screen) check_screen ;;
    colors) check_colors ;;
    command) check_command ;;
    *) fail "'$check' is not a check. Choose from screen, colors and command." ;;
    esac
    echo "The $check check passed."
done
