minpaint_test(flood_test
  SOURCES examples_test.cpp graphs.cpp limits_test.cpp oracle_test.cpp oracles.cpp properties_test.cpp spine_test.cpp)
