# shellcheck shell=bash
# Shared by scripts/run, scripts/test and .ci/run. Nothing here changes the working directory.

root=$(CDPATH='' cd -P -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
# Programs from conda-forge, which all checkouts share.
tools=${MINPAINT_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/minpaint}

say() {
  printf 'minpaint: %s\n' "$*" >&2
}

# Status 2, since 1 means `infeasible` to those who call scripts/run.
fail() {
  say "$@"
  exit 2
}

has_command() {
  command -v "$1" >/dev/null
}

has_apt() {
  has_command apt-get && has_command dpkg-query
}

# packages_for GROUP...: their names on one line.
packages_for() {
  local group names all=
  while read -r group names; do
    if [[ -n $group && " $* " == *" $group "* ]]; then all+=" $names"; fi
  done <"$root/scripts/packages.txt"
  echo "${all# }"
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# install_packages GROUP...: installs those that are missing, where there is apt.
install_packages() {
  has_apt || return 0
  local wanted installed name missing=()
  read -ra wanted <<<"$(packages_for "$@")"
  installed=$(dpkg-query -W -f '<${Package} ${db:Status-Status}>' "${wanted[@]}" 2>/dev/null || true)
  for name in "${wanted[@]}"; do
    [[ $installed == *"<$name installed>"* ]] || missing+=("$name")
  done
  ((${#missing[@]} > 0)) || return 0

  ((EUID == 0)) || has_command sudo || fail "there is no sudo; as root, run: apt-get install ${missing[*]}"
  say "installing ${missing[*]}"
  # One unreachable source fails the update, though the others may have all that is needed.
  as_root apt-get update -qq || say "apt-get update failed; trying the package lists at hand"
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
    -o DPkg::Lock::Timeout=120 "${missing[@]}" || fail "could not install ${missing[*]}"
}

# conda_create NAME WHAT MISSING ARGUMENT...: installs WHAT in $tools/NAME, or fails with MISSING if nothing can.
conda_create() {
  local prefix=$tools/$1 installer
  installer=$(command -v micromamba mamba conda | head -n 1) || true
  [[ -n $installer ]] || fail "$3"
  say "installing $2 in $prefix"
  rm -rf "$prefix"
  "$installer" create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "${@:4}" ||
    fail "could not install $2"
}

# install_tool NAME VERSION [PACKAGE...]
install_tool() {
  compgen -G "$tools/$1/conda-meta/$1-$2-*.json" >/dev/null && return
  conda_create "$1" "$1 $2" "this needs $1 $2: install micromamba to have it fetched, or see docs/development.md" \
    "$1=$2" "${@:3}"
}

# configure PRESET [CMAKE_OPTION...]: does nothing if the preset's folder is ready and no option is given.
configure() {
  local preset=$1 folder
  shift
  folder=$(folder_of "$preset")
  # CMake refuses a cache that was made before the checkout moved.
  if ! [[ $(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$folder/CMakeCache.txt" 2>/dev/null) -ef $root ]]; then
    rm -f "$folder/CMakeCache.txt"
    cmake -S "$root" --preset "$preset" --log-level=WARNING "$@"
  elif (($# > 0)) || ! [[ -f $folder/build.ninja || -f $folder/Makefile ]]; then
    cmake -S "$root" -B "$folder" --log-level=WARNING "$@"
  fi
}

folder_of() {
  if [[ $1 == release ]]; then echo "$root/build"; else echo "$root/build/$1"; fi
}

# compile PRESET TARGET...: silent if there is nothing to do.
compile() {
  cmake --build "$(folder_of "$1")" --parallel "$(cores)" --target "${@:2}" |
    { grep --line-buffered -v '^ninja: no work to do' || true; }
}

cores() {
  nproc 2>/dev/null || getconf _NPROCESSORS_ONLN
}

# prepare "GROUP..." "TARGET..." [CMAKE_OPTION...]: installs the groups' packages and builds release targets.
# It leaves standard input and output to the program.
prepare() (
  local groups targets
  read -ra groups <<<"$1"
  read -ra targets <<<"$2"
  exec </dev/null >&2 9<"$root/scripts/packages.txt"
  # In `scripts/run generate | scripts/run flood -`, one waits while the other builds.
  if has_command flock; then flock 9 || true; fi
  install_packages "${groups[@]}" 9<&-
  if has_command cmake && configure release "${@:3}" 9<&- && compile release "${targets[@]}" 9<&-; then exit 0; fi
  has_apt && fail "the build failed"
  fail "the build failed. It needs what Debian calls: $(packages_for "${groups[@]}")"
)
