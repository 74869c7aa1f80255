# Results for people: captions, text for terminals, drawings and SVG. It needs no image library.
add_library(minpaint_render STATIC
  player_names.cpp caption.cpp rating_caption.cpp why_caption.cpp
  picture/board_drawing.cpp picture/contact_sheet.cpp picture/page.cpp picture/paints.cpp picture/raster.cpp
  picture/sheet.cpp picture/steps.cpp picture/svg.cpp
  terminal/board.cpp terminal/colors.cpp terminal/flood.cpp terminal/stencil.cpp)
target_link_libraries(minpaint_render PUBLIC minpaint_formats)
