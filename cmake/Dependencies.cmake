# The libraries above the core. Each is the system's if it has one, and is otherwise fetched and built here.
include(FetchContent)
if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW)
endif()
list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})

# Unpacks an archive, and sets `source` to its folder. The library's own CMake files are not used: they would
# add tests, options and install rules to this project.
function(minpaint_fetch name url sha256)
  string(TOUPPER ${name} upper)
  foreach(part url sha256)
    string(TOUPPER MINPAINT_${name}_${part} setting)
    set(${setting} "" CACHE STRING "In place of the pinned ${part} of the archive of ${name}")
    if(NOT ${setting} STREQUAL "")
      set(${part} ${${setting}})
    endif()
  endforeach()
  message(NOTICE "minpaint: this system lacks ${name}, so it is taken from ${url} (or set MINPAINT_${upper}_URL)")
  FetchContent_Declare(minpaint_${name} URL ${url} URL_HASH SHA256=${sha256} SOURCE_SUBDIR unused)
  FetchContent_MakeAvailable(minpaint_${name})
  set(source ${minpaint_${name}_SOURCE_DIR} PARENT_SCOPE)
endfunction()

# Makes the target `alias` of a folder of headers, and of any source files that follow.
function(minpaint_add_fetched alias headers)
  string(MAKE_C_IDENTIFIER minpaint_${alias} target)
  if(ARGN)
    add_library(${target} STATIC EXCLUDE_FROM_ALL ${ARGN})
    target_include_directories(${target} SYSTEM PUBLIC ${headers})
    target_compile_options(${target} PRIVATE ${MINPAINT_NO_WARNINGS})
    minpaint_make_embeddable(${target})
  else()
    add_library(${target} INTERFACE)
    target_include_directories(${target} SYSTEM INTERFACE ${headers})
  endif()
  add_library(${alias} ALIAS ${target})
endfunction()

find_package(fmt 8 QUIET)
if(NOT TARGET fmt::fmt)
  minpaint_fetch(fmt https://github.com/fmtlib/fmt/archive/12.2.0.tar.gz
    8b852bb5aa6e7d8564f9e81394055395dd1d1936d38dfd3a17792a02bebd7af0)
  minpaint_add_fetched(fmt::fmt ${source}/include ${source}/src/format.cc)
endif()

find_package(nlohmann_json 3.10 QUIET)
if(NOT TARGET nlohmann_json::nlohmann_json)
  minpaint_fetch(json https://github.com/nlohmann/json/archive/v3.12.0.tar.gz
    4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187)
  minpaint_add_fetched(nlohmann_json::nlohmann_json ${source}/include)
endif()

if(MINPAINT_CLI OR MINPAINT_PYTHON)
  find_package(CLI11 2 QUIET)
  if(NOT TARGET CLI11::CLI11)
    minpaint_fetch(cli11 https://github.com/CLIUtils/CLI11/archive/v2.7.2.tar.gz
      46eef3101da70852ec7af026e09d485ccee81813331c8c6052d39344443b83da)
    minpaint_add_fetched(CLI11::CLI11 ${source}/include)
  endif()
endif()

# web/binding has its own answers to text/unicode_library.hpp, and Emscripten's C library has iconv.
if(EMSCRIPTEN)
  return()
endif()

find_package(utf8proc MODULE QUIET)
if(NOT TARGET utf8proc::utf8proc)
  enable_language(C)
  minpaint_fetch(utf8proc https://github.com/JuliaStrings/utf8proc/archive/v2.11.3.tar.gz
    abfed50b6d4da51345713661370290f4f4747263ee73dc90356299dfc7990c78)
  minpaint_add_fetched(utf8proc::utf8proc ${source} ${source}/utf8proc.c)
  target_compile_definitions(minpaint_utf8proc__utf8proc PUBLIC UTF8PROC_STATIC)
endif()

# Elsewhere it comes with the C library.
if(WIN32 OR ANDROID)
  find_package(Iconv QUIET)
else()
  find_package(Iconv REQUIRED)
endif()
if(ANDROID AND NOT TARGET Iconv::Iconv)
  message(FATAL_ERROR "minpaint needs iconv, which Android has from API level 28: set ANDROID_PLATFORM=28.")
endif()
if(NOT TARGET Iconv::Iconv)
  enable_language(C)
  minpaint_fetch(iconv https://github.com/win-iconv/win-iconv/archive/v0.0.10.tar.gz
    58493387c7c9c70d61e711ec2feec5db0a59d164556642d2b427dde4ef756bc1)
  minpaint_add_fetched(Iconv::Iconv ${source} ${source}/win_iconv.c)
  target_compile_definitions(minpaint_Iconv__Iconv PUBLIC WINICONV_CONST=)
endif()
