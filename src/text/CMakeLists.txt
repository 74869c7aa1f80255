# Strings, Unicode, numbers, JSON and diagnostics.
add_library(minpaint_text STATIC decoder.cpp diagnostic.cpp escape.cpp json.cpp numbers.cpp plain_forms.cpp
  strings.cpp unicode.cpp)
target_include_directories(minpaint_text PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(minpaint_text PUBLIC minpaint fmt::fmt)

if(NOT EMSCRIPTEN)
  target_sources(minpaint_text PRIVATE utf8proc.cpp)
  target_link_libraries(minpaint_text PRIVATE Iconv::Iconv utf8proc::utf8proc)
endif()

function(minpaint_add_fmt_runtime target)
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/fmt_runtime.cpp)
  set_source_files_properties(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/fmt_runtime.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# For a shared library that should need no other but the compiler's, and export only what it marks.
function(minpaint_make_self_contained target)
  get_target_property(kind fmt::fmt TYPE)
  if(kind STREQUAL "SHARED_LIBRARY" AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    minpaint_add_fmt_runtime(${target})
  endif()
  target_link_options(${target} PRIVATE "$<$<PLATFORM_ID:Linux,Android>:LINKER:--exclude-libs=ALL,--as-needed>")
endfunction()
