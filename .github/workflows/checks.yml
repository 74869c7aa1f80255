name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: checks-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    name: ${{ matrix.name }}
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        # `.ci/run workflows` checks that no step is left out.
        include:
          - {name: lint, steps: format shell workflows tidy}
          - {name: native, steps: test faults judge python docs install newest}
          - {name: web, steps: web front_ends packages}
          - {name: sanitizers, steps: asan tsan}
          - {name: gcc11, steps: platforms}
          - {name: libcxx, steps: platforms}
          - {name: aarch64, steps: platforms}
          - {name: windows, steps: platforms}
    container:
      image: debian:12
      # The sanitizers turn address randomization off, and `packages` mounts /proc in another system's root: only a
      # privileged container may. The browsers need more shared memory than the default.
      options: --init --privileged --shm-size=2g
    env:
      CMAKE_CXX_COMPILER_LAUNCHER: ccache
      CCACHE_MAXSIZE: 300M
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates ccache git zstd
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Cache the tools
        uses: actions/cache@v5
        with:
          path: ~/.cache/minpaint
          key: tools-${{ matrix.name }}-${{ hashFiles('.ci/*', 'scripts/*', 'python/tools.txt') }}
      # A cache is never overwritten, so each commit saves its own and starts from the latest.
      - name: Cache the compiled files
        uses: actions/cache@v5
        with:
          path: ~/.cache/ccache
          key: compiled-${{ matrix.name }}-${{ github.sha }}
          restore-keys: compiled-${{ matrix.name }}-
      - run: .ci/run ${{ matrix.steps }}
        env:
          PLATFORMS: ${{ matrix.name }}
      - uses: actions/upload-pages-artifact@v5
        if: matrix.name == 'web' && github.ref == 'refs/heads/main'
        with:
          path: build/web

  # The very page that the checks tested, and only if they all passed.
  publish:
    needs: checks
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
