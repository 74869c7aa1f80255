# Pixels, colors, and where a board's cells lie in a picture.
add_library(minpaint_graphics STATIC color_vector.cpp image.cpp lattice.cpp projection.cpp)
target_include_directories(minpaint_graphics PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(minpaint_graphics PUBLIC minpaint)
