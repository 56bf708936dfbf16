# shellcheck shell=sh
# For other scripts to source.

# inspect TOOL ARGUMENT...: runs a tool of the toolchain that loads modules built for this machine.
inspect() {
    if [ "$(uname -s)" = Darwin ]; then
        xcrun swift "$@" -target "$(uname -m)-apple-macosx14.0" -sdk "$(xcrun --show-sdk-path)"
    else
        swift "$@" -target "$(swift -print-target-info | sed -n 's/.*"triple": "\(.*\)".*/\1/p')"
    fi
}
