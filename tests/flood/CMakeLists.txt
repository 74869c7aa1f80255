add_library(flood_boards STATIC graphs.cpp oracles.cpp planted.cpp)
target_include_directories(flood_boards PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(flood_boards PUBLIC minpaint)

minpaint_test(flood_test
  SOURCES bounds_test.cpp dominance_test.cpp examples_test.cpp limits_test.cpp needed_test.cpp oracle_test.cpp
    properties_test.cpp spine_test.cpp
  LIBRARIES flood_boards)
