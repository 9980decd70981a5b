name: Release

on:
  release:
    types: [published]

permissions:
  contents: write

env:
  GH_TOKEN: ${{ github.token }}
  TAG: ${{ github.event.release.tag_name }}
  PARLOUR_SERVER: ${{ vars.PARLOUR_SERVER }}

jobs:
  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 75
    env:
      PARLOUR_WEB_ADDRESS: ${{ vars.PARLOUR_WEB_ADDRESS }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - run: ./dev android --release
      - name: Align and sign
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          : "${KEYSTORE:?Set the secret ANDROID_KEYSTORE_BASE64, as docs/phones.md describes}"
          tools=$(find "$ANDROID_HOME/build-tools" -mindepth 1 -maxdepth 1 | sort -V | tail -n 1)
          unsigned=target/dx/parlour/release/android/app/app/build/outputs/apk/release/app-release-unsigned.apk
          base64 --decode <<<"$KEYSTORE" >"$RUNNER_TEMP/key.jks"
          "$tools/zipalign" -P 16 4 "$unsigned" parlour-arm64.apk
          "$tools/apksigner" sign --ks "$RUNNER_TEMP/key.jks" --ks-pass env:KEYSTORE_PASSWORD parlour-arm64.apk
          "$tools/apksigner" verify --print-certs parlour-arm64.apk
      - run: gh release upload "$TAG" parlour-arm64.apk --clobber

  linux:
    runs-on: ubuntu-24.04
    # Debian 12's C library is older than the runner's, so what is built here runs on more.
    container: rust:1-bookworm
    timeout-minutes: 60
    env:
      PARLOUR_WEB_ADDRESS: ${{ vars.PARLOUR_WEB_ADDRESS }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - run: ./dev package
        env:
          # This web app uses the server that it comes from.
          PARLOUR_SERVER: ""
          PARLOUR_WEB_ADDRESS: ""
      - run: ./dev desktop --release
      - run: tar -czf target/release/parlour-linux-x86_64.tar.gz LICENSE-APACHE LICENSE-MIT -C target/release parlour
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: target/release/parlour-*.tar.gz
          if-no-files-found: error

  # The container has neither gh nor Docker.
  attach-linux:
    needs: linux
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v4
        with:
          name: linux
      - name: Put the package in an image, and see that it serves
        run: |
          mkdir -p "$RUNNER_TEMP/package/data"
          tar -xzf parlour-server.tar.gz -C "$RUNNER_TEMP/package"
          docker build --build-context package="$RUNNER_TEMP/package" --tag parlour .
          docker run --detach --publish 127.0.0.1:8080:8080 parlour
          curl --fail --retry 10 --retry-all-errors http://127.0.0.1:8080/healthz
          docker save parlour | gzip >parlour-image.tar.gz
      - run: gh release upload "$TAG" parlour-*.tar.gz --clobber --repo "$GITHUB_REPOSITORY"

  mac:
    runs-on: macos-26
    timeout-minutes: 60
    env:
      PARLOUR_WEB_ADDRESS: ${{ vars.PARLOUR_WEB_ADDRESS }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - run: ./dev desktop --release
      - run: tar -czf parlour-macos-arm64.tar.gz LICENSE-APACHE LICENSE-MIT -C target/release parlour
      - run: gh release upload "$TAG" parlour-macos-arm64.tar.gz --clobber

  windows:
    runs-on: windows-2025
    timeout-minutes: 75
    defaults:
      run:
        shell: bash
    env:
      PARLOUR_WEB_ADDRESS: ${{ vars.PARLOUR_WEB_ADDRESS }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - run: rustup target add wasm32-unknown-unknown
      - run: cargo run --locked --package xtask -- desktop --release
      - run: 7z a parlour-windows-x86_64.zip LICENSE-APACHE LICENSE-MIT ./target/release/parlour.exe
      - run: gh release upload "$TAG" parlour-windows-x86_64.zip --clobber
