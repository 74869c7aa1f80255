# All but main() and the image libraries. Tests run it in their own process, and Python's command is this too.
add_library(minpaint_terminal STATIC
  answers.cpp arguments.cpp completion.cpp console.cpp definitions.cpp delivery.cpp
  help.cpp jobs.cpp live_line.cpp picture_file.cpp run.cpp runner.cpp saved_files.cpp signals.cpp)
target_include_directories(minpaint_terminal PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(minpaint_terminal PUBLIC minpaint_commands minpaint_system PRIVATE CLI11::CLI11)
target_compile_definitions(minpaint_terminal PRIVATE MINPAINT_VERSION="${PROJECT_VERSION}")
# It runs a few times for each board, so optimizing it hard would only slow the build.
target_compile_options(minpaint_terminal PRIVATE ${MINPAINT_O1})
if(NOT MINPAINT_CLI)
  return()
endif()

add_executable(minpaint_cli main.cpp)
target_link_libraries(minpaint_cli PRIVATE minpaint_terminal)
if(MINPAINT_PICTURES)
  target_link_libraries(minpaint_cli PRIVATE minpaint_decode minpaint_encode)
else()
  target_compile_definitions(minpaint_cli PRIVATE MINPAINT_NO_PICTURES)
endif()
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
