# test_faults.py links these objects with a faulty checker too.
add_library(check_tests OBJECT certificates_test.cpp damage_test.cpp forgery_test.cpp sides_test.cpp
  verdicts_test.cpp)
target_link_libraries(check_tests PUBLIC flood_boards minpaint_checker GTest::gmock)
target_compile_definitions(check_tests PRIVATE MINPAINT_RELEASED="${PROJECT_SOURCE_DIR}/tests/released/saved")
minpaint_test(check_test LIBRARIES check_tests)
