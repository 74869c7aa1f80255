minpaint_test(stencil_test SOURCES methods_test.cpp stencil_test.cpp tally_test.cpp)
