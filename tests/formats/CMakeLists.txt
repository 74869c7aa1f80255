minpaint_test(formats_test
  SOURCES json_records_test.cpp pasted_code_test.cpp tatham_test.cpp text_test.cpp typed_rows_test.cpp
    typed_values_test.cpp
  LIBRARIES minpaint_formats)
