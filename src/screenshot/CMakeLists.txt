# Plain pixels to a board. It needs no image library, so that it also builds for the browser.
add_library(minpaint_screenshot STATIC
  color_names.cpp comb.cpp drift.cpp edges.cpp extent.cpp groups.cpp holes.cpp image.cpp lattice.cpp locate.cpp
  locate_squares.cpp locate_triangles.cpp pixel_art.cpp read.cpp read_cells.cpp samples.cpp shade.cpp surface.cpp
  survey.cpp)
target_include_directories(minpaint_screenshot PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(minpaint_screenshot PUBLIC minpaint)
