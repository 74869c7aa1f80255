minpaint_test(cases_test SOURCES cases_test.cpp LIBRARIES minpaint_checker minpaint_formats)
target_compile_definitions(cases_test PRIVATE MINPAINT_CASES="${CMAKE_CURRENT_SOURCE_DIR}")
