find_package(benchmark REQUIRED)

add_subdirectory(stencil)

if(MINPAINT_CLI)
  add_executable(kernels_bench flood/kernels.cpp)
  target_link_libraries(kernels_bench PRIVATE minpaint_formats)
endif()
