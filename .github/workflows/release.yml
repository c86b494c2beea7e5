# Builds everything that a release ships. On a version's tag, it gathers them in a draft release.
name: Release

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
  native:
    name: Command and wheel for ${{ matrix.target }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm }
          - { target: aarch64-apple-darwin, runner: macos-latest }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
          - { target: x86_64-pc-windows-msvc, runner: windows-latest, suffix: .exe }
    env:
      COMMAND: pencilmark${{ matrix.suffix }}
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: rustup update stable --no-self-update && rustup default stable

      # Built on the runner itself, it would need a newer C library than many systems have.
      - name: Build the command in Debian 12
        if: runner.os == 'Linux'
        run: docker run --rm --user "$(id -u)" --volume "$PWD:/src" --workdir /src rust:1-bookworm cargo build --locked --release

      - name: Build the command
        if: runner.os != 'Linux'
        run: cargo build --locked --release

      - name: Try and pack the command
        run: |
          "target/release/$COMMAND" rate fixtures/week.txt
          mkdir dist
          cp LICENSE README.md target/release
          tar -czf "dist/pencilmark-$TARGET.tar.gz" -C target/release "$COMMAND" LICENSE README.md

      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --locked --release --manifest-path bindings/python/Cargo.toml --out wheels

      - name: Test the wheel
        run: |
          cp wheels/*.whl dist
          pip install dist/*.whl numpy pytest
          pytest bindings/python/tests

      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: dist

  web:
    name: Site and npm package
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update stable --no-self-update && rustup target add wasm32-unknown-unknown
      - run: npm ci && npm run build
      - run: tar -czf dist/pencilmark-site.tar.gz -C dist site
      - uses: actions/upload-artifact@v6
        with:
          name: web
          path: |
            dist/pencilmark.tgz
            dist/pencilmark-site.tar.gz

  draft:
    name: Draft release
    if: github.ref_type == 'tag'
    needs: [native, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --title "$GITHUB_REF_NAME"
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
