# shellcheck shell=bash
# The Python tools and the package, for the steps of .ci/run that need them.

python_tools=${MINPAINT_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/minpaint}/python

install_python_tools() {
  local wanted=${root:?}/python/tools.txt installer
  cmp -s "$wanted" "$python_tools/tools.txt" && return
  installer=$(command -v micromamba mamba conda | head -n 1) || true
  [[ -n $installer ]] || fail "the Python tools come from conda-forge: install micromamba to have them fetched"
  say "installing python/tools.txt in $python_tools"
  rm -rf "$python_tools"
  "$installer" create --quiet --yes --prefix "$python_tools" --override-channels --channel conda-forge \
    --file "$wanted" || fail "could not install python/tools.txt"
  cp "$wanted" "$python_tools/tools.txt"
}

# Makes any CMake project that this shell configures compile the sources with the release build's very commands,
# so that ccache has their objects.
share_objects() {
  install_packages build cache
  export CXX=${CXX:-c++} CMAKE_CXX_COMPILER_LAUNCHER=ccache CMAKE_GENERATOR=Ninja
  export SKBUILD_CMAKE_DEFINE=MINPAINT_WERROR=ON CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}
}

# Builds the wheel in build/wheel, installs it in build/venv, which also sees the tools, and puts that on the PATH.
install_python_package() {
  install_python_tools
  share_objects
  rm -rf build/wheel build/venv
  # Like build/, that folder is one step from the sources, so the paths in the commands are the same.
  "$python_tools/bin/python" -m pip wheel --quiet --no-index --no-build-isolation --no-deps \
    --config-settings build-dir=build-python --wheel-dir build/wheel .
  "$python_tools/bin/python" -m venv --system-site-packages --without-pip build/venv
  build/venv/bin/python -m pip install --quiet --no-index --ignore-installed build/wheel/*.whl
  export PATH=$root/build/venv/bin:$PATH
}
