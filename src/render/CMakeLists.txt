# Text for people.
add_library(minpaint_terminal STATIC terminal_board.cpp terminal_colors.cpp terminal_flood.cpp terminal_stencil.cpp)
target_link_libraries(minpaint_terminal PUBLIC minpaint_drawing minpaint_formats)
