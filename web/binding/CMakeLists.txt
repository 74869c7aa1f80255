# Plain C++, so that a native build lists it for the linter.
add_library(minpaint_binding OBJECT EXCLUDE_FROM_ALL host.cpp page.cpp unicode.cpp)
target_link_libraries(minpaint_binding PUBLIC minpaint_door)
if(NOT MINPAINT_WEB)
  return()
endif()

# A bare module without Emscripten's JavaScript: web/module/engine.ts supplies its few imports.
add_executable(minpaint_wasm)
set_target_properties(minpaint_wasm PROPERTIES
  OUTPUT_NAME minpaint SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(minpaint_wasm PRIVATE minpaint_binding minpaint_door)
minpaint_add_fmt_runtime(minpaint_binding)
target_link_options(minpaint_wasm PRIVATE
  --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0
  -sEXPORTED_FUNCTIONS=_minpaint_job_new,_minpaint_run,_minpaint_host_progress,_malloc,_free
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=4MB)

# Only the solvers and the passes over pixels are worth their size in speed.
foreach(target minpaint_binding minpaint_commands minpaint_door minpaint_formats minpaint_render minpaint_text)
  target_compile_options(${target} PRIVATE -Oz)
endforeach()
