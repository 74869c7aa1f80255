# A project that embeds the solvers: from MINPAINT_GIT if that is set, and otherwise as installed.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES C CXX)

if(MINPAINT_GIT)
  include(FetchContent)
  FetchContent_Declare(minpaint GIT_REPOSITORY ${MINPAINT_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(minpaint)
else()
  find_package(minpaint 0.1 REQUIRED)  # A project written for the first release finds this one.
  add_executable(c_consumer solve.c)
  target_link_libraries(c_consumer PRIVATE minpaint::c)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE minpaint::minpaint)
