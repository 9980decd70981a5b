name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  blueprint:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v5
      - run: pipx run check-jsonschema --schemafile https://render.com/schema/render.yaml.json render.yaml

  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      # Ubuntu's own Chromium is a snap.
      CHROMIUM: google-chrome
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - uses: mamba-org/setup-micromamba@v2
      - uses: Swatinem/rust-cache@v2
      - name: Let the web view start its sandbox
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Install the fonts that the layout checks expect
        run: sudo apt-get update && sudo apt-get install -y fonts-noto-core fonts-roboto-unhinted
      - run: ./dev test
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: screens
          path: |
            target/screens
            test-results
