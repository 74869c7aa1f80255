target_sources(minpaint PRIVATE generate.cpp likeness.cpp motions.cpp par_hunt.cpp random_board.cpp)
