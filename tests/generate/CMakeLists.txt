minpaint_test(generate_test SOURCES chapters_test.cpp designed_test.cpp generate_test.cpp likeness_test.cpp picture_test.cpp)
