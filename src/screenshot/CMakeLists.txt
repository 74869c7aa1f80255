# Plain pixels to a board. It needs no image library, so that it also builds for the browser.
add_library(minpaint_screenshot STATIC
  color_names.cpp comb.cpp drift.cpp edges.cpp extent.cpp groups.cpp holes.cpp locate.cpp
  locate_squares.cpp locate_triangles.cpp pixel_art.cpp read.cpp read_cells.cpp samples.cpp surface.cpp
  survey.cpp)
target_link_libraries(minpaint_screenshot PUBLIC minpaint_graphics minpaint_text)
