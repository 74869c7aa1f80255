# Plain pixels to a board. It needs no image library, so that it also builds for the browser.
add_library(minpaint_screenshot STATIC
  pixels/edges.cpp pixels/integral_image.cpp pixels/least_squares.cpp pixels/samples.cpp pixels/segments.cpp
  views/straighten.cpp views/views.cpp
  locate/backdrop.cpp locate/board_bounds.cpp locate/by_lines.cpp locate/discs.cpp
  locate/enclosure.cpp locate/furniture.cpp
  locate/honeycomb.cpp locate/lattice_evidence.cpp locate/line_fit.cpp locate/locate.cpp
  locate/locate_squares.cpp locate/locate_triangles.cpp locate/triangle_lines.cpp
  games/kami.cpp games/kami2_palette.cpp games/kami2_screen.cpp games/overflowing_palette.cpp
  cells/crosses.cpp cells/holes.cpp cells/markers.cpp cells/pixel_art.cpp cells/read_cells.cpp
  cells/shades.cpp
  colors/board_colors.cpp colors/buttons.cpp colors/color_groups.cpp colors/color_names.cpp
  colors/color_spread.cpp colors/glare.cpp colors/lighting.cpp colors/suspects.cpp colors/swatches.cpp
  check/draw_back.cpp
  board_search.cpp read.cpp)
target_link_libraries(minpaint_screenshot PUBLIC minpaint_graphics minpaint_text)
