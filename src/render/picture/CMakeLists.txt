# Boards and solutions as drawings, and drawings as SVG. It needs no image library.
add_library(minpaint_drawing STATIC board_drawing.cpp paints.cpp sheet.cpp steps.cpp svg.cpp)
target_link_libraries(minpaint_drawing PUBLIC minpaint_formats minpaint_screenshot)
