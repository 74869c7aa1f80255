# shellcheck shell=bash
# The programs that the page is built and tested with, for scripts/web and .ci/run. Source common.sh first.

# install_tool NAME VERSION
install_tool() {
  compgen -G "${tools:?}/$1/conda-meta/$1-$2-*.json" >/dev/null && return
  conda_create "$1" "$1 $2" "the page needs $1 $2: install micromamba to have it fetched, or see docs/web.md" "$1=$2"
}

# ESLint and Playwright need a newer Node.js than Debian 12 has.
use_recent_node() {
  local version
  version=$(node --version 2>/dev/null) || version=v0
  has_command npm && printf '%s\n' v20.19 "$version" | sort --version-sort --check=quiet && return
  install_tool nodejs 22.22.3
  export PATH=$tools/nodejs/bin:$PATH
}
