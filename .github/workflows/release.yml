# A tag such as v1.2.3 is published, once every archive has run on its own kind of machine.
# Started by hand, this does everything but publish.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  package:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          # The check clones this, and npm and Bun clone that.
          fetch-depth: 0
      - run: scripts/check-package

  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check that the tag is the package's version
        if: github.ref_type == 'tag'
        run: |
          version=$(jq -r .version package.json)
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json says $version."
            exit 1
          fi
      - run: scripts/release
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: |
            dist/*.tar.gz
            dist/SHA256SUMS
            dist/samples.json
          compression-level: 0
          if-no-files-found: error

  try:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: darwin-arm64, os: macos-15 }
          - { target: darwin-x64, os: macos-15-intel }
          - { target: linux-x64, os: ubuntu-24.04 }
          - { target: linux-arm64, os: ubuntu-24.04-arm }
          - { target: linux-x64-musl, os: ubuntu-24.04 }
    name: try (${{ matrix.target }})
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v5
        with:
          name: release
          path: dist
      - name: Install an emulator of older processors
        if: matrix.target == 'linux-x64'
        run: sudo apt-get update && sudo apt-get install --yes qemu-user
      - name: Try the archive
        if: matrix.target != 'linux-x64-musl'
        run: scripts/try-release "$TARGET"
      - name: Try the archive in Alpine
        if: matrix.target == 'linux-x64-musl'
        run: |
          docker run --rm --volume "$PWD:/orrery" --workdir /orrery alpine:3 \
            sh -c "apk add bash libstdc++ npm && scripts/try-release $TARGET"

  publish:
    if: github.event_name == 'push'
    needs: [test, package, try]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: release
      - run: sha256sum --check SHA256SUMS
      - name: Publish the tag
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          guide=$GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/docs/installing.md
          gh release create "$GITHUB_REF_NAME" ./*.tar.gz SHA256SUMS --verify-tag \
            --title "Orrery ${GITHUB_REF_NAME#v}" \
            --notes "Unpack the archive for your machine, and run \`bin/orrery\` or \`./install\`. The macOS builds are signed ad hoc, not notarised: [Installing]($guide) says what to do if macOS asks."
