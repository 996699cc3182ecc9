name: Release

# A tag drafts a release. A run started by hand only builds and compares.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux-x86-64, runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { name: linux-arm64, runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { name: windows-x86-64, runner: windows-2025, target: x86_64-pc-windows-msvc }
          - { name: windows-arm64, runner: windows-11-arm, target: aarch64-pc-windows-msvc }
          - { name: macos-x86-64, runner: macos-15-intel, target: x86_64-apple-darwin }
          - { name: macos-arm64, runner: macos-15, target: aarch64-apple-darwin }
    env:
      NAME: vivace-${{ matrix.name }}
      TARGET: ${{ matrix.target }}
      SUFFIX: ${{ startsWith(matrix.name, 'windows') && '.exe' || '' }}
      # With the C runtime linked in, no old glibc or missing DLL keeps the engine from starting.
      RUSTFLAGS: ${{ !startsWith(matrix.name, 'macos') && '-C target-feature=+crt-static' || '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: ${{ matrix.target }}
          components: llvm-tools
      - name: Build
        run: scripts/build-pgo
      - name: Count the nodes of the bench
        run: |
          mkdir "$NAME" out
          cp "target/pgo/$TARGET/release/vivace$SUFFIX" "$NAME"
          "$NAME/vivace$SUFFIX" bench | tail -n 1 | cut -d ' ' -f 1 > "out/$NAME.nodes"
      - name: Pack
        run: |
          cp -r LICENSE ./*.md contrib docs openings scripts "$NAME"
          scripts/licence-notices > "$NAME/THIRD-PARTY-LICENSES.txt"
          if [ -n "$SUFFIX" ]; then
            7z a "out/$NAME.zip" "$NAME"
          else
            tar -czf "out/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: out

  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: wasm32-unknown-unknown
      - name: Build the board as one file
        run: SOURCE_URL="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/tree/$GITHUB_SHA" scripts/build-web
      - uses: actions/upload-artifact@v7
        with:
          name: web
          path: target/vivace.html

  publish:
    needs: [build, web]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Check that every platform searches the same nodes
        run: |
          grep . ./*.nodes
          test "$(sort -u ./*.nodes | wc -l)" -eq 1
      - name: Draft the release
        if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- *.zip *.tar.gz vivace.html > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --title "Vivace $GITHUB_REF_NAME" \
            --notes "Bench: $(sort -u ./*.nodes)" ./*.zip ./*.tar.gz vivace.html SHA256SUMS
