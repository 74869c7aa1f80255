# The checker of certificates. It shares no code with the solver, and also builds alone:
#     c++ -std=c++20 -O2 check/*.cpp -o minpaint-check
add_library(minpaint_checker STATIC board.cpp certificate.cpp claim.cpp)
target_include_directories(minpaint_checker INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(minpaint_checker PUBLIC nlohmann_json::nlohmann_json)

add_executable(minpaint_check main.cpp)
target_link_libraries(minpaint_check PRIVATE minpaint_checker)
set_target_properties(minpaint_check PROPERTIES
  OUTPUT_NAME minpaint-check RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_options(minpaint_checker PRIVATE ${MINPAINT_O2})
