# Text for people.
add_library(minpaint_terminal STATIC terminal/board.cpp terminal/colors.cpp terminal/flood.cpp terminal/stencil.cpp)
target_link_libraries(minpaint_terminal PUBLIC minpaint_drawing minpaint_formats)
