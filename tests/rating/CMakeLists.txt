minpaint_test(rating_test SOURCES explain_test.cpp rating_test.cpp)
