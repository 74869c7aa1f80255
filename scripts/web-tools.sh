# shellcheck shell=bash
# The programs that the page is built and tested with, for scripts/web and .ci/run. Source common.sh first.

# ESLint and Playwright need a newer Node.js than Debian 12 has.
use_recent_node() {
  local version
  version=$(node --version 2>/dev/null) || version=v0
  has_command npm && printf '%s\n' v20.19 "$version" | sort --version-sort --check=quiet && return
  install_tool nodejs 22.22.3
  export PATH=${tools:?}/nodejs/bin:$PATH
}
