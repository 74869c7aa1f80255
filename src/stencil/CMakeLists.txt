target_sources(minpaint PRIVATE
  assignment.cpp candidates.cpp check.cpp choose_colors.cpp clique_bound.cpp coloring.cpp greedy.cpp
  lane_counter.cpp mask.cpp search.cpp spare_colors.cpp stencil.cpp tally.cpp tree.cpp zone_graph.cpp zoning.cpp)
