name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # On Linux, .ci/run installs these itself.
      - name: Install the programs that open Orrery's output
        if: runner.os == 'macOS'
        run: brew install asciinema fish graphviz librsvg
      - run: .ci/run
