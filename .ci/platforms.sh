# shellcheck shell=bash
# Builds with other toolchains and other libraries than the system's, for .ci/run.

archives=${tools:?}/archives

# Prints the CMake options that fetch each library from Debian's source archive of it, in place of the pinned one.
local_archives() {
  if ! [[ -f $archives/options ]]; then download_archives >&2; fi
  cat "$archives/options"
}

# With lists of its own, so that the system's sources stay as they are.
download_archives() (
  rm -rf "$archives"
  mkdir -p "$archives"/{lists/partial,sources}
  cd "$archives" || return
  local file name pair
  for file in /etc/apt/sources.list /etc/apt/sources.list.d/{debian,ubuntu}.sources; do
    if [[ -f $file ]]; then sed -E 's/^(Types: )?deb( |$)/\1deb-src\2/' "$file" >"sources/${file##*/}"; fi
  done
  local apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$archives/sources"
    -o "Dir::State::Lists=$archives/lists" -o "Dir::Cache=$archives")
  "${apt[@]}" update || return
  "${apt[@]}" source --download-only fmtlib nlohmann-json3 cli11 utf8proc || return
  for pair in FMT=fmtlib JSON=nlohmann-json3 CLI11=cli11 UTF8PROC=utf8proc; do
    name=${pair%=*}
    file=$(compgen -G "$archives/${pair#*=}_*.orig.tar.[gx]z") || return
    echo "-DMINPAINT_${name}_URL=$file"
    echo "-DMINPAINT_${name}_SHA256=$(sha256sum <"$file" | cut -d ' ' -f 1)"
  done >options.part
  mv options.part options
)

# Unoptimized, since only the libraries' interfaces are in question.
build_with_newest_libraries() {
  install_packages build
  install_tool fmt 12.2.0 cli11=2.7.2 nlohmann_json=3.12.0 libutf8proc=2.11.3 cmake=4.4.4
  local prefix=$tools/fmt
  "$prefix/bin/cmake" -S . -B build/newest -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None -DMINPAINT_WERROR=ON \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=16 -DMINPAINT_PICTURES=OFF -DCMAKE_PREFIX_PATH="$prefix" \
    -Werror=dev -Werror=deprecated
  grep -q "^fmt_DIR:PATH=$prefix/" build/newest/CMakeCache.txt || fail "the build took another fmt"
  compile newest all
  [[ $(build/newest/minpaint flood RRG/B.G --target G --brief) == '2 moves, proved the fewest'* ]]
}

# check_platform NAME "RUNNER..." CMAKE_OPTION...: the solvers' tests, the C interface's, and the program.
check_platform() {
  local folder=build/$1 runner fetched program
  read -ra runner <<<"$2"
  mapfile -t fetched < <(local_archives)
  say "checking $1"
  cmake -S . -B "$folder" -G Ninja --log-level=WARNING --no-warn-unused-cli -DMINPAINT_WERROR=ON -DMINPAINT_TESTS=ON \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=16 -DMINPAINT_PICTURES=OFF "${fetched[@]}" "${@:3}"
  local tests=(board_test flood_test stencil_test rating_test generate_test cases_test c_test)
  compile "$1" minpaint_cli "${tests[@]}"
  for program in "${tests[@]}"; do
    "${runner[@]}" "$(find "$folder" -type f \( -name "$program" -o -name "$program.exe" \))" --gtest_brief=1
  done
  program=$(find "$PWD/$folder" -maxdepth 1 -type f \( -name minpaint -o -name minpaint.exe \))
  check_program "$folder/files" "${runner[@]}" "$program"
}

# check_program FOLDER COMMAND...: arguments and the names of files are UTF-8, and files are replaced and resumed.
check_program() (
  rm -rf "$1"
  mkdir "$1"
  cd "$1" || return
  printf '红,红,G\nB,.,G\n' >板.csv
  echo old >图.svg
  [[ $("${@:2}" flood - --target 红 --brief --output 图.svg <板.csv) == '2 moves, proved'*=红 ]]
  grep -q '<svg' 图.svg
  printf '{"index":0,"sta' >结果.jsonl
  "${@:2}" flood 板.csv --resume 结果.jsonl --json >printed
  grep -q '"count":2' printed
  cmp printed 结果.jsonl
)

check_platforms() {
  install_packages build test cross
  local gtest=-DMINPAINT_GTEST_SOURCE=/usr/src/googletest name
  for name in ${PLATFORMS:-gcc11 libcxx aarch64 windows}; do
    case $name in
      gcc11) check_platform gcc11 env -DCMAKE_CXX_COMPILER=g++-11 ;;
      libcxx)
        # The system's fmt and GoogleTest were built for the other standard library.
        check_platform libcxx env -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_FLAGS=-stdlib=libc++ "$gtest" \
          -DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON
        ;;
      aarch64)
        check_platform aarch64 "qemu-aarch64 -L /usr/aarch64-linux-gnu" "$gtest" --toolchain cmake/toolchains/aarch64.cmake
        ;;
      windows)
        # Debian has no iconv for Windows.
        [[ -d $tools/windows/Library ]] ||
          conda_create windows libiconv "this needs micromamba" --platform win-64 --no-deps libiconv=1.18
        export WINEPREFIX=$tools/wine WINEPATH=$tools/windows/Library/bin WINEDEBUG=-all LC_ALL=C.UTF-8
        check_platform windows wine "$gtest" --toolchain cmake/toolchains/mingw.cmake \
          -DIconv_INCLUDE_DIR="$tools/windows/Library/include" -DIconv_LIBRARY="$tools/windows/Library/lib/iconv.lib"
        ;;
      *) fail "there is no platform \"$name\"" ;;
    esac
  done
}
