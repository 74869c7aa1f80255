# Flags for every target of this project; none reaches a project that embeds it.
set(oldest_GNU 11)
set(oldest_Clang 16)
set(oldest_AppleClang 15)
if(CMAKE_CXX_COMPILER_ID STREQUAL "MSVC")
  message(FATAL_ERROR "minpaint needs GCC's vector types, which MSVC lacks: use MinGW, "
    "or install the Python package under WSL.")
elseif(CMAKE_CXX_COMPILER_VERSION VERSION_LESS "${oldest_${CMAKE_CXX_COMPILER_ID}}")
  message(FATAL_ERROR "minpaint needs ${CMAKE_CXX_COMPILER_ID} C++ ${oldest_${CMAKE_CXX_COMPILER_ID}} or later, "
    "not ${CMAKE_CXX_COMPILER_VERSION}: set CXX to one.")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Sets `variable` to the flags that follow, if the compiler takes options as GCC does.
function(minpaint_gnu_flags variable)
  if(MSVC OR NOT CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    set(ARGN "")
  endif()
  set(${variable} "${ARGN}" PARENT_SCOPE)
endfunction()

# Vectors cross no function boundary between instruction sets (src/flood/engine/cpu.hpp), hence -Wno-psabi.
minpaint_gnu_flags(warnings -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -Wno-psabi)
if(CMAKE_UNITY_BUILD AND warnings)
  # These two would only report that files are compiled together.
  list(APPEND warnings -Wno-shadow $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()
if(MINPAINT_WERROR AND warnings)
  list(APPEND warnings -Werror)
endif()
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${warnings}>")

minpaint_gnu_flags(MINPAINT_NO_WARNINGS -w)
# For code that is not worth the time that a release build's -O3 takes to compile.
minpaint_gnu_flags(MINPAINT_O1 $<$<CONFIG:Release>:-O1>)
minpaint_gnu_flags(MINPAINT_O2 $<$<CONFIG:Release>:-O2>)

if(MINGW)
  add_link_options(-static)  # So that no DLL of the compiler's need go along.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "AMD64|x86_64")
    # On Windows, GCC spills AVX vectors to a stack that it has not aligned for them.
    add_compile_options(-Wa,-muse-unaligned-vector-move)
  endif()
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
    minpaint_gnu_flags(no_interposing $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)
    foreach(library IN LISTS ARGN)
      target_compile_options(${library} PRIVATE ${no_interposing})
    endforeach()
  endif()
endfunction()
