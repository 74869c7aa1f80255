# The one door of every front end: options, games, batches, resuming and captions. It does no I/O.
add_library(minpaint_commands STATIC
  batch.cpp boards.cpp csv.cpp flood.cpp games.cpp generate.cpp grids.cpp holes.cpp level_colors.cpp options.cpp
  picture.cpp picture_rule.cpp prepare.cpp problem.cpp rating.cpp reply.cpp request.cpp result.cpp resume.cpp
  run.cpp screenshots.cpp stencil.cpp table.cpp typed_colors.cpp)
target_link_libraries(minpaint_commands PUBLIC minpaint_render PRIVATE minpaint_screenshot)
# It runs a few times for each board, so optimizing it hard would only slow the build.
target_compile_options(minpaint_commands PRIVATE ${MINPAINT_O1})
