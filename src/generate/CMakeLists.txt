target_sources(minpaint PRIVATE generate.cpp random_board.cpp)
