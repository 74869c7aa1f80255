target_sources(minpaint PRIVATE
  adjacency.cpp board.cpp budget.cpp canvas.cpp cells.cpp pages.cpp pairs.cpp places.cpp region_graph.cpp replay.cpp
  shift.cpp)
