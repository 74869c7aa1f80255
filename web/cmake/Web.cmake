# What every target needs in the WebAssembly build, which scripts/web configures.
if(NOT EMSCRIPTEN)
  message(FATAL_ERROR "MINPAINT_WEB needs Emscripten: run scripts/web")
endif()
list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
add_compile_options(-msimd128 -fwasm-exceptions)
add_link_options(-msimd128 -fwasm-exceptions)
