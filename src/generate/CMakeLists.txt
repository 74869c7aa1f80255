target_sources(minpaint PRIVATE
  coloring.cpp generate.cpp greedy_ties.cpp grid.cpp level_search.cpp likeness.cpp motions.cpp par_hunt.cpp pattern.cpp
  picture_search.cpp plane.cpp reachable_area.cpp random_board.cpp requirements.cpp scorer.cpp
  styles/bars.cpp styles/links.cpp styles/petals.cpp styles/rings.cpp styles/stations.cpp styles/styles.cpp
  styles/tiles.cpp styles/weave.cpp)
