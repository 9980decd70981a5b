name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - id: pages
        uses: actions/configure-pages@v5
      - run: ./dev build --base "$BASE/"
        env:
          BASE: ${{ steps.pages.outputs.base_path }}
          PARLOUR_WEB_ADDRESS: ${{ steps.pages.outputs.base_url }}
          PARLOUR_SERVER: ${{ vars.PARLOUR_SERVER }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v4
