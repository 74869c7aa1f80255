# Flags for every target of this project; none reaches a project that embeds it.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_UNITY_BUILD)
  # These two would only report that files are compiled together.
  add_compile_options(-Wno-shadow $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()
if(MINPAINT_WERROR)
  add_compile_options(-Werror)
endif()

if(MINPAINT_SANITIZE)
  add_compile_options(-fsanitize=${MINPAINT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${MINPAINT_SANITIZE})
endif()

# Lets static libraries link into a plugin or the Python module, and still be inlined as in a program.
function(minpaint_make_embeddable)
  if(NOT EMSCRIPTEN)
    set_target_properties(${ARGN} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    foreach(library IN LISTS ARGN)
      target_compile_options(${library} PRIVATE $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)
    endforeach()
  endif()
endfunction()
