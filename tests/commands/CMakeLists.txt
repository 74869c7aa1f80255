minpaint_test(commands_test
  SOURCES moves_test.cpp options_test.cpp other_programs_test.cpp picture_rule_test.cpp problem_test.cpp results_test.cpp
  LIBRARIES minpaint_commands)
