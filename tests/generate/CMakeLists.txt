minpaint_test(generate_test SOURCES designed_test.cpp generate_test.cpp likeness_test.cpp)
