#!/bin/sh
# install.sh PROGRAM PREFIX: copies a program to PREFIX/bin, with sudo if that folder needs it.
set -eu

# Make hands on a ~ as it was typed.
case $2 in
\~ | \~/*) folder=$HOME${2#\~}/bin ;;
*) folder=$2/bin ;;
esac

if mkdir -p "$folder" 2>/dev/null && [ -w "$folder" ]; then
    install -m 755 "$1" "$folder"
else
    echo "You cannot write to $folder, so this takes sudo. To do without: make install PREFIX=~/.local" >&2
    sudo mkdir -p "$folder"
    sudo install -m 755 "$1" "$folder"
fi
echo "Installed $folder/$(basename "$1")"
