minpaint_test(cli_test
  SOURCES certificate_test.cpp commands_test.cpp jobs_test.cpp levels_test.cpp pictures_test.cpp
    reading_back_test.cpp resources_test.cpp results_test.cpp resume_test.cpp
    ../render/terminal_test.cpp
  LIBRARIES minpaint_terminal minpaint_decode minpaint_encode)
target_compile_definitions(cli_test PRIVATE MINPAINT_EXAMPLES="${PROJECT_SOURCE_DIR}/examples"
  MINPAINT_CHAPTERS="${PROJECT_SOURCE_DIR}/web/levels/chapters.jsonl")
