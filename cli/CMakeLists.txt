find_package(CLI11 REQUIRED)

# All but main(), so that tests can run commands in their own process.
add_library(minpaint_commands STATIC
  arguments.cpp batch.cpp choices.cpp commands.cpp completion.cpp console.cpp definitions.cpp files.cpp
  help.cpp live_line.cpp machine.cpp picture_file.cpp pictures.cpp request.cpp run.cpp screenshot_input.cpp)
target_include_directories(minpaint_commands PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(minpaint_commands
  PUBLIC minpaint_drawing minpaint_formats minpaint_terminal Threads::Threads
  PRIVATE minpaint_decode minpaint_encode CLI11::CLI11)
set_source_files_properties(help.cpp PROPERTIES COMPILE_DEFINITIONS MINPAINT_VERSION="${PROJECT_VERSION}")
# These run once, so optimizing them hard would only slow the build.
set_source_files_properties(arguments.cpp choices.cpp completion.cpp definitions.cpp help.cpp request.cpp
  PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)

add_executable(minpaint_cli main.cpp)
target_link_libraries(minpaint_cli PRIVATE minpaint_commands)
set_target_properties(minpaint_cli PROPERTIES OUTPUT_NAME minpaint RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The man page and the completions come from the program, so that they cannot fall behind it.
function(minpaint_document path)
  set(file ${PROJECT_BINARY_DIR}/share/${path})
  cmake_path(GET file PARENT_PATH folder)
  add_custom_command(TARGET minpaint_cli POST_BUILD
    COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
    COMMAND minpaint_cli ${ARGN} > ${file}
    BYPRODUCTS ${file})
endfunction()

if(NOT CMAKE_CROSSCOMPILING AND NOT MINPAINT_SANITIZE)
  minpaint_document(man/man1/minpaint.1 man)
  minpaint_document(bash-completion/completions/minpaint completion bash)
  minpaint_document(zsh/site-functions/_minpaint completion zsh)
  minpaint_document(fish/vendor_completions.d/minpaint.fish completion fish)
endif()
