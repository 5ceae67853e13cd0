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
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    # Ubuntu has Chromium and Firefox only as snaps, and the online tests make network namespaces.
    container:
      image: debian:12
      options: --privileged --init --shm-size 2g
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test

  site:
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    env:
      ROOM_SERVER: ${{ vars.ROOM_SERVER }}
    steps:
      - uses: actions/checkout@v4
      - name: Build the site that goes into the archives
        run: scripts/build-web --out dist
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist
      - name: Warn that nobody can play online
        if: env.ROOM_SERVER == ''
        run: |
          warning="The published site has NO ROOM SERVER, so Play online does not work there. Run janggi-server, and put its address in the repository variable ROOM_SERVER. See docs/hosting.md."
          echo "::warning title=No room server::$warning"
          printf '> [!CAUTION]\n> %s\n' "$warning" >>"$GITHUB_STEP_SUMMARY"
      - id: pages
        uses: actions/configure-pages@v5
      - name: Build the site to publish
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
        run: scripts/build-web --out public --site "$SITE/" ${ROOM_SERVER:+--server "$ROOM_SERVER"}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: public

  package:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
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
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
