minpaint_test(formats_test
  SOURCES dressed_boards_test.cpp found_text_test.cpp json_records_test.cpp levels_test.cpp remarks_test.cpp pasted_code_test.cpp
    tatham_test.cpp text_test.cpp typed_rows_test.cpp typed_values_test.cpp
  LIBRARIES minpaint_formats)
