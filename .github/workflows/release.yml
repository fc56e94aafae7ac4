# Builds and tests the wheels and the sdist, and keeps them as artifacts. It publishes nothing.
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
  sdist:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build and test the sdist with the oldest Rust
        run: |
          oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$oldest" --profile minimal
          RUSTUP_TOOLCHAIN=$oldest scripts/test-sdist
      - uses: actions/upload-artifact@v6
        with:
          name: dist-sdist
          path: dist
          if-no-files-found: error

  wheel:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu, python: x64 }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, python: arm64 }
          - { runner: macos-15-intel, target: x86_64-apple-darwin, python: x64 }
          - { runner: macos-15, target: aarch64-apple-darwin, python: arm64 }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc, python: x64 }
          - { runner: windows-11-arm, target: aarch64-pc-windows-msvc, python: arm64 }
    name: wheel (${{ matrix.target }})
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      # The engine's fingerprint is a hash of its source, and must be the same in every wheel.
      - name: Keep line endings as committed
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - name: Test the engine, and write its transcript
        env:
          CARGO_BUILD_TARGET: ${{ matrix.target }}
          CARGO_TARGET_DIR: ${{ runner.temp }}/target
        run: |
          cargo test --locked --package movewright-engine
          cargo run --locked --release --package movewright-engine --example transcript \
            >"$CARGO_BUILD_TARGET.txt"
      - uses: actions/upload-artifact@v6
        with:
          name: transcript-${{ matrix.target }}
          path: ${{ matrix.target }}.txt
          if-no-files-found: error

      - uses: actions/setup-python@v6
        id: newest
        with:
          python-version: "3.14"
          architecture: ${{ matrix.python }}
      - uses: actions/setup-python@v6
        id: oldest
        with:
          python-version: "3.11"
          architecture: ${{ matrix.python }}
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: "2_28"
          args: --release --locked --out dist

      # The package is under python/, which is not on the path, so the tests import the wheel.
      - name: Test the installed wheel
        env:
          OLDEST: ${{ steps.oldest.outputs.python-path }}
          NEWEST: ${{ steps.newest.outputs.python-path }}
        run: |
          for python in "$OLDEST" "$NEWEST"; do
            "$python" -m pip install --constraint requirements.lock dist/*-abi3-*.whl pytest
            "$python" -m movewright qwirkle hint examples/qwirkle-midgame.txt --language nl
            "$python" -m pytest tests/core/test_every_{game,search}.py tests/cli/test_verbs.py \
              tests/*/test_{rules,records,referee_agreement}.py tests/qwirkle/test_solver.py
          done
      - uses: actions/upload-artifact@v6
        with:
          name: dist-${{ matrix.target }}
          path: dist
          if-no-files-found: error

  same-games:
    needs: wheel
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: transcript-*
          merge-multiple: true
      - name: Check that a seed gives the same games and advice on every platform
        run: |
          head -n 1 ./*.txt
          for file in aarch64-*.txt; do
            test "$(head -n 1 "$file")" = neon
          done
          for file in ./*.txt; do
            echo "$file"
            cmp <(tail -n +2 x86_64-unknown-linux-gnu.txt) <(tail -n +2 "$file")
          done
