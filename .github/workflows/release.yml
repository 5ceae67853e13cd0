name: Release

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: Build the site that goes into the archives
        run: scripts/build-web --out dist
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist
      # A static host has no rooms, so the published site names a room server if there is one.
      - name: Build the site to publish
        env:
          ROOM_SERVER: ${{ vars.ROOM_SERVER }}
        run: scripts/build-web --out public ${ROOM_SERVER:+--server "$ROOM_SERVER"}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: public

  package:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: dist
      - run: scripts/package --site dist
      - name: Start each program
        run: for program in target/package/*/bin/*; do "$program" --version; done
      - name: Check the app
        if: runner.os == 'macOS'
        run: |
          plutil -lint target/package/*/Janggi.app/Contents/{Info.plist,Resources/*.lproj/*.strings}
          codesign --verify --strict target/package/*/Janggi.app
          for program in target/package/*/Janggi.app/Contents/MacOS/*; do "$program" --version; done
      - uses: actions/upload-artifact@v4
        with:
          name: janggi-${{ matrix.os }}
          path: target/package/*.tar.gz

  publish:
    needs: site
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
