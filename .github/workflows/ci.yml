name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    name: Linux
    runs-on: ubuntu-24.04
    container: swift:6.3-bookworm
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - name: Prepare the container
        run: |
          apt-get update -qq && apt-get install -qq -y make
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run

  macos:
    name: macOS
    runs-on: macos-26
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: swift build
      - run: make test
      - run: make docs
      - run: make gallery
      - name: Keep the gallery that Apple's renderer drew
        uses: actions/upload-artifact@v4
        with:
          name: gallery-macos
          path: gallery

  ios:
    name: iOS simulator
    runs-on: macos-26
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - name: Build the libraries
        run: |
          for scheme in ReliefUI ReliefTokens; do
            xcodebuild build -quiet -scheme "$scheme" -destination 'generic/platform=iOS Simulator'
          done
      - name: Build the specimens and the demo's screens
        run: >-
          swift build --target ReliefCatalog --triple arm64-apple-ios17.0-simulator
          --sdk "$(xcrun --sdk iphonesimulator --show-sdk-path)"
