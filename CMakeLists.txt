cmake_minimum_required(VERSION 3.22)
project(minpaint VERSION 0.1.0 DESCRIPTION "The fewest operations that repaint a grid, proved" LANGUAGES CXX)

option(MINPAINT_CLI "Build the command line" ${PROJECT_IS_TOP_LEVEL})
option(MINPAINT_TESTS "Build the tests" OFF)
option(MINPAINT_WERROR "Treat warnings as errors" OFF)
set(MINPAINT_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
include(cmake/Compiler.cmake)

# The core: board, flood and stencil. It needs the standard library alone.
find_package(Threads REQUIRED)
add_library(minpaint)
add_library(minpaint::minpaint ALIAS minpaint)
target_compile_features(minpaint PUBLIC cxx_std_20)
target_include_directories(minpaint PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)
target_link_libraries(minpaint PRIVATE Threads::Threads)
add_subdirectory(src/board)
add_subdirectory(src/flood)
add_subdirectory(src/generate)
add_subdirectory(src/stencil)

if(MINPAINT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
