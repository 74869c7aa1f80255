minpaint_test(c_test SOURCES c_test.cpp LIBRARIES minpaint_c nlohmann_json::nlohmann_json)
# Beside the library, where Windows looks for it.
set_target_properties(c_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
