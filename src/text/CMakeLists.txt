# Strings, Unicode, numbers, JSON and diagnostics.
find_package(fmt REQUIRED)
option(MINPAINT_FMT_HEADER_ONLY "Need no fmt library at run time, for a slower build" OFF)

add_library(minpaint_text STATIC decoder.cpp diagnostic.cpp escape.cpp json.cpp numbers.cpp plain_forms.cpp
  strings.cpp unicode.cpp)
target_include_directories(minpaint_text PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(minpaint_text
  PUBLIC minpaint $<IF:$<BOOL:${MINPAINT_FMT_HEADER_ONLY}>,fmt::fmt-header-only,fmt::fmt>)

# web/binding has its own answers to unicode_library.hpp, and Emscripten's C library has iconv.
if(NOT EMSCRIPTEN)
  find_package(Iconv REQUIRED)
  find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
  # The static library first, so that a wheel needs nothing installed beside it.
  find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc REQUIRED)
  target_sources(minpaint_text PRIVATE utf8proc.cpp)
  target_include_directories(minpaint_text SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR})
  target_link_libraries(minpaint_text PRIVATE Iconv::Iconv ${UTF8PROC_LIBRARY})
endif()
