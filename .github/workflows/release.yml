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
    timeout-minutes: 60
    env:
      PARLOUR_WEB_ADDRESS: ${{ vars.PARLOUR_WEB_ADDRESS }}
    steps:
      - uses: actions/checkout@v5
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

  server:
    # An older system, so that the server runs on more.
    runs-on: ubuntu-22.04
    timeout-minutes: 30
    env:
      # This web app uses the server that it comes from.
      PARLOUR_SERVER: ""
    steps:
      - uses: actions/checkout@v5
      - run: ./dev package
      - run: gh release upload "$TAG" target/release/parlour-server.tar.gz --clobber
