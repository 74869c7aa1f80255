# The C interface. Python's module and the WebAssembly module are this too: see host.hpp.
add_library(minpaint_door OBJECT call.cpp minpaint.cpp requests.cpp)
target_include_directories(minpaint_door PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(minpaint_door PUBLIC minpaint_commands)
target_compile_definitions(minpaint_door PRIVATE MINPAINT_C_EXPORTS MINPAINT_VERSION="${PROJECT_VERSION}")
target_compile_options(minpaint_door PRIVATE ${MINPAINT_O1})
minpaint_make_embeddable(minpaint_door)
if(NOT MINPAINT_C)
  return()
endif()

add_library(minpaint_c SHARED native_host.cpp)
add_library(minpaint::c ALIAS minpaint_c)
target_include_directories(minpaint_c INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(minpaint_c PRIVATE minpaint_door minpaint_system)
set_target_properties(minpaint_c PROPERTIES EXPORT_NAME c VERSION ${PROJECT_VERSION} SOVERSION 0
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
minpaint_make_self_contained(minpaint_c)

# Hidden visibility would still export the standard library's templates.
if(WIN32)
  set_target_properties(minpaint_c PROPERTIES PREFIX "")  # As C# and Java look for it.
elseif(APPLE)
  target_link_options(minpaint_c PRIVATE "LINKER:-exported_symbol,_minpaint_*")
else()
  target_link_options(minpaint_c PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
endif()

# The same as one static library, for iOS, where a game engine links its plugins into the app. Built only if named.
add_library(minpaint_c_static STATIC EXCLUDE_FROM_ALL $<TARGET_OBJECTS:minpaint>)
foreach(part c door system commands render screenshot formats graphics text fmt__fmt utf8proc__utf8proc Iconv__Iconv)
  if(TARGET minpaint_${part})  # The last three are there only if they were fetched.
    target_sources(minpaint_c_static PRIVATE $<TARGET_OBJECTS:minpaint_${part}>)
  endif()
endforeach()
set_target_properties(minpaint_c_static PROPERTIES LINKER_LANGUAGE CXX ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
