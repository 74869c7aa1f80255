minpaint_test(rating_test SOURCES rating_test.cpp)
