target_sources(minpaint PRIVATE
  explain.cpp game_variants.cpp greedy_player.cpp level_chains.cpp move_judge.cpp one_region.cpp position.cpp
  rate.cpp review.cpp shortest_games.cpp solve_series.cpp)
