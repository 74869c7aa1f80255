# The one door of every front end: options, games, and run(). It does no I/O.
add_library(minpaint_commands STATIC
  boards.cpp csv.cpp flood.cpp games.cpp generate.cpp grids.cpp holes.cpp options.cpp prepare.cpp rating.cpp
  request.cpp result.cpp rule.cpp run.cpp saved_result.cpp screenshots.cpp stencil.cpp table.cpp typed_colors.cpp)
target_link_libraries(minpaint_commands PUBLIC minpaint_render PRIVATE minpaint_screenshot)
# It runs a few times for each board, so optimizing it hard would only slow the build.
target_compile_options(minpaint_commands PRIVATE ${MINPAINT_O1})
