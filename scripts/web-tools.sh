# shellcheck shell=bash
# The programs that the page is built and tested with, for scripts/web and .ci/run. Source common.sh first.

tools=${MINPAINT_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/minpaint}

# install_tool NAME VERSION
install_tool() {
  local prefix=$tools/$1 installer
  compgen -G "$prefix/conda-meta/$1-$2-*.json" >/dev/null && return
  installer=$(command -v micromamba mamba conda | head -n 1) || true
  [[ -n $installer ]] || fail "the page needs $1 $2: install micromamba to have it fetched, or see docs/web.md"
  say "installing $1 $2 in $prefix"
  "$installer" create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$1=$2" ||
    fail "could not install $1"
}

# ESLint and Playwright need a newer Node.js than Debian 12 has.
use_recent_node() {
  local version
  version=$(node --version 2>/dev/null) || version=v0
  has_command npm && printf '%s\n' v20.19 "$version" | sort --version-sort --check=quiet && return
  install_tool nodejs 22.22.3
  export PATH=$tools/nodejs/bin:$PATH
}
