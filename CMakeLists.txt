cmake_minimum_required(VERSION 3.22)
project(minpaint VERSION 0.1.0 DESCRIPTION "The fewest operations that repaint a grid, proved" LANGUAGES CXX)

option(MINPAINT_CLI "Build the command line" ${PROJECT_IS_TOP_LEVEL})
option(MINPAINT_C "Build the C interface, as a shared library" ${MINPAINT_CLI})
option(MINPAINT_WEB "Build the WebAssembly module" OFF)
option(MINPAINT_TESTS "Build the tests" OFF)
option(MINPAINT_BENCH "Build the benchmarks" OFF)
option(MINPAINT_INSTALL "Give rules for cmake --install and cpack" ${PROJECT_IS_TOP_LEVEL})
option(MINPAINT_PYTHON "Build the Python module" OFF)
option(MINPAINT_WERROR "Treat warnings as errors" OFF)
set(MINPAINT_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
include(cmake/Compiler.cmake)
if(MINPAINT_WEB)
  include(web/cmake/Web.cmake)
endif()

# The core: board, flood and stencil. It needs the standard library alone.
find_package(Threads REQUIRED)
add_library(minpaint)
add_library(minpaint::minpaint ALIAS minpaint)
target_compile_features(minpaint PUBLIC cxx_std_20)
target_include_directories(minpaint PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)
target_link_libraries(minpaint PRIVATE Threads::Threads)
set_target_properties(minpaint PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR} DEFINE_SYMBOL "")
minpaint_make_embeddable(minpaint)
add_subdirectory(src/board)
add_subdirectory(src/flood)
add_subdirectory(src/generate)
add_subdirectory(src/rating)
add_subdirectory(src/stencil)

if(MINPAINT_CLI OR MINPAINT_C OR MINPAINT_PYTHON OR MINPAINT_WEB)
  include(cmake/Dependencies.cmake)
  foreach(part text graphics formats screenshot render commands)
    add_subdirectory(src/${part})
    minpaint_make_embeddable(minpaint_${part})
  endforeach()
endif()

if(MINPAINT_CLI OR MINPAINT_C OR MINPAINT_PYTHON)
  add_subdirectory(src/system)
  minpaint_make_embeddable(minpaint_system)
endif()

if(MINPAINT_C OR MINPAINT_PYTHON OR MINPAINT_WEB)
  add_subdirectory(c)
endif()

if(MINPAINT_C OR MINPAINT_WEB)
  add_subdirectory(web/binding binding)  # build/web holds only the files to publish.
endif()

if(MINPAINT_CLI)
  include(cmake/Pictures.cmake)
endif()

if(MINPAINT_CLI OR MINPAINT_PYTHON)
  add_subdirectory(check)
  add_subdirectory(cli)
  minpaint_make_embeddable(minpaint_terminal)
endif()

if(MINPAINT_PYTHON)
  add_subdirectory(python/binding)
endif()

if(MINPAINT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(MINPAINT_BENCH)
  add_subdirectory(bench)
endif()

if(MINPAINT_INSTALL)
  include(cmake/Install.cmake)
endif()
