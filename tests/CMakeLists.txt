find_package(GTest REQUIRED)
include(GoogleTest)

# One test program for each part, so that a part's tests build without the others.
# Suites with "Threads" in their name also run under ThreadSanitizer.
function(minpaint_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${arg_SOURCES})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name} PRIVATE minpaint GTest::gmock GTest::gtest_main ${arg_LIBRARIES})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

add_subdirectory(board)
add_subdirectory(flood)
add_subdirectory(generate)
add_subdirectory(rating)
add_subdirectory(released)
add_subdirectory(stencil)
if(MINPAINT_CLI)
  add_subdirectory(cases)
  add_subdirectory(check)
  add_subdirectory(formats)
  add_subdirectory(commands)
  add_subdirectory(cli)
endif()
if(MINPAINT_CLI)
  # Built only by name, with Clang. The linter needs their commands with any compiler.
  add_subdirectory(fuzz EXCLUDE_FROM_ALL)
  add_subdirectory(picture)
  add_subdirectory(screenshot)
endif()

# tests/install builds it as a project of its own. Here it is only listed, for the linter.
add_executable(consumer EXCLUDE_FROM_ALL install/consumer/main.cpp)
target_link_libraries(consumer PRIVATE minpaint)
