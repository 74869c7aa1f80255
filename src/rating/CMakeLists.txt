target_sources(minpaint PRIVATE greedy_player.cpp position.cpp rate.cpp review.cpp shortest_games.cpp solve_series.cpp)
