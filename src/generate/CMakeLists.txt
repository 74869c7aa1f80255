target_sources(minpaint PRIVATE generate.cpp par_hunt.cpp random_board.cpp)
