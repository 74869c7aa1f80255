# Read by find_package(minpaint). It gives the target minpaint::minpaint.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/minpaint-targets.cmake)
