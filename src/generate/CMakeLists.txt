target_sources(minpaint PRIVATE
  coloring.cpp generate.cpp greedy_ties.cpp grid.cpp level_search.cpp likeness.cpp motions.cpp par_hunt.cpp pattern.cpp
  playground.cpp random_board.cpp requirements.cpp scorer.cpp shape.cpp
  styles/bars.cpp styles/layout.cpp styles/links.cpp styles/rings.cpp styles/styles.cpp styles/weave.cpp)
