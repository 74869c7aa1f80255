# The checker of certificates. It shares no code with the solver, and also builds alone:
#     c++ -std=c++20 -O3 check/*.cpp -o minpaint-check
add_library(minpaint_checker STATIC board.cpp certificate.cpp claim.cpp line.cpp needed.cpp record.cpp row.cpp)
target_include_directories(minpaint_checker INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(minpaint_checker PUBLIC nlohmann_json::nlohmann_json)
target_compile_options(minpaint_checker PRIVATE ${MINPAINT_O2})
# The table of a long row needs its loop vectorized.
minpaint_gnu_flags(vectorize $<$<CONFIG:Release>:-O3>)
set_source_files_properties(row.cpp PROPERTIES COMPILE_OPTIONS "${vectorize}")

add_executable(minpaint_check main.cpp)
target_link_libraries(minpaint_check PRIVATE minpaint_checker)
target_compile_definitions(minpaint_check PRIVATE MINPAINT_VERSION="${PROJECT_VERSION}")
set_target_properties(minpaint_check PROPERTIES
  OUTPUT_NAME minpaint-check RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
