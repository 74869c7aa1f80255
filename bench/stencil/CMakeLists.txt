add_executable(stencil_bench counting.cpp)
target_include_directories(stencil_bench PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(stencil_bench PRIVATE minpaint benchmark::benchmark_main)
