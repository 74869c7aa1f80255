# shellcheck shell=bash
# The Python tools and the package, for the steps of .ci/run that need them.

python_tools=${tools:?}/python

install_python_tools() {
  local wanted=${root:?}/python/tools.txt
  cmp -s "$wanted" "$python_tools/tools.txt" && return
  conda_create python python/tools.txt \
    "the Python tools come from conda-forge: install micromamba to have them fetched" --file "$wanted"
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
