# Plain pixels to a board. It needs no image library, so that it also builds for the browser.
add_library(minpaint_screenshot STATIC
  backdrop.cpp board_bounds.cpp board_colors.cpp buttons.cpp color_groups.cpp color_names.cpp
  color_spread.cpp edges.cpp furniture.cpp holes.cpp integral_image.cpp kami.cpp lattice_evidence.cpp
  lighting.cpp line_fit.cpp locate.cpp locate_squares.cpp locate_triangles.cpp markers.cpp
  overflowing_palette.cpp pixel_art.cpp read.cpp read_cells.cpp samples.cpp suspects.cpp swatches.cpp)
target_link_libraries(minpaint_screenshot PUBLIC minpaint_graphics minpaint_text)
# Each file has thresholds of its own, under names that others use too.
set_target_properties(minpaint_screenshot PROPERTIES UNITY_BUILD OFF)
