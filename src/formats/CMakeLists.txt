# Bytes to records, and records to text. It does no I/O.
find_package(nlohmann_json 3.10 REQUIRED)

add_library(minpaint_formats STATIC
  board_builder.cpp input.cpp mask_reader.cpp position.cpp reader.cpp record.cpp typed_values.cpp
  code/cursor.cpp code/literal.cpp code/pasted_code.cpp
  json/parser.cpp json/saved_moves.cpp json/splitter.cpp json/tree.cpp json/tree_record.cpp json/values.cpp
  json/writer.cpp
  rows/ascii_table.cpp rows/cells.cpp rows/headings.cpp rows/layout.cpp rows/splitter.cpp rows/typed_board.cpp
  rows/writer.cpp
  tatham/tatham.cpp)
target_link_libraries(minpaint_formats PUBLIC minpaint_graphics minpaint_text PRIVATE nlohmann_json::nlohmann_json)
