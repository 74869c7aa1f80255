find_package(CLI11 REQUIRED)

# All but main(), so that tests can run commands in their own process.
add_library(minpaint_commands STATIC
  arguments.cpp batch.cpp commands.cpp completion.cpp console.cpp definitions.cpp files.cpp help.cpp
  live_line.cpp machine.cpp request.cpp run.cpp)
target_include_directories(minpaint_commands PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(minpaint_commands PUBLIC minpaint_formats minpaint_terminal Threads::Threads PRIVATE CLI11::CLI11)
set_source_files_properties(help.cpp PROPERTIES COMPILE_DEFINITIONS MINPAINT_VERSION="${PROJECT_VERSION}")
# These run once, so optimizing them hard would only slow the build.
set_source_files_properties(arguments.cpp completion.cpp definitions.cpp help.cpp request.cpp
  PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)

add_executable(minpaint_cli main.cpp)
target_link_libraries(minpaint_cli PRIVATE minpaint_commands)
set_target_properties(minpaint_cli PROPERTIES OUTPUT_NAME minpaint RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
