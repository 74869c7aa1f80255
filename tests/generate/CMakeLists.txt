minpaint_test(generate_test SOURCES generate_test.cpp)
