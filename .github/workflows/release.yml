name: Release

on:
  push:
    tags: ['v*']
  # Run by hand on a branch, it builds and tries every file, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # A job for each wheel, since cibuildwheel gives up on the rest when one fails.
  wheels:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel]
        python: [cp311, cp312, cp313, cp314, cp315]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: pypa/cibuildwheel@v4.2.0
        env:
          CIBW_BUILD: ${{ matrix.python }}-*
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.system }}-${{ matrix.python }}
          path: wheelhouse/*.whl

  packages:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    container:
      # The packages need a C library about as new as this system's.
      image: debian:12
      options: --init
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: scripts/package "$TAG"
        env:
          TAG: ${{ github.ref_type == 'tag' && github.ref_name || '' }}
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: build/packages

  distributions:
    needs: packages
    strategy:
      fail-fast: false
      matrix:
        image: ['ubuntu:22.04', 'ubuntu:24.04', 'ubuntu:latest', 'debian:stable']
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    container: ${{ matrix.image }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: packages
          path: packages
      - run: bash .ci/try-linux-packages packages tests/screenshot/sgt-flood.png

  # It waits for the wheels, but goes ahead without any that failed. Run those jobs again, and it adds theirs.
  release:
    needs: [wheels, packages]
    if: ${{ !cancelled() && needs.packages.result == 'success' && github.ref_type == 'tag' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: files
          merge-multiple: true
      - run: |
          source=$GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" files/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" files/* --verify-tag --notes \
              "[Which file is for which system]($source/docs/installing.md), and [what changed]($source/CHANGELOG.md)."
          fi
