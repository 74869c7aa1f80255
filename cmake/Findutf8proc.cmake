# Gives utf8proc::utf8proc, if the system has the library.
include(FindPackageHandleStandardArgs)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h)
# The static library first, so that a wheel needs nothing installed beside it.
find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc NAMES_PER_DIR)
find_package_handle_standard_args(utf8proc REQUIRED_VARS UTF8PROC_LIBRARY UTF8PROC_INCLUDE_DIR)
if(utf8proc_FOUND AND NOT TARGET utf8proc::utf8proc)
  add_library(utf8proc::utf8proc INTERFACE IMPORTED)
  target_include_directories(utf8proc::utf8proc INTERFACE ${UTF8PROC_INCLUDE_DIR})
  target_link_libraries(utf8proc::utf8proc INTERFACE ${UTF8PROC_LIBRARY})
  if(UTF8PROC_LIBRARY MATCHES "libutf8proc\\.a$")
    target_compile_definitions(utf8proc::utf8proc INTERFACE UTF8PROC_STATIC)
  endif()
endif()
