target_sources(minpaint PRIVATE
  adjacency.cpp board.cpp canvas.cpp cells.cpp pairs.cpp places.cpp region_graph.cpp replay.cpp shift.cpp)
