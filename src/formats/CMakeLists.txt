# Bytes to records, and records to text. It does no I/O.
add_library(minpaint_formats STATIC
  board_builder.cpp cell_kinds.cpp detect.cpp foreign.cpp input.cpp mask_reader.cpp plausibility.cpp move_text.cpp position.cpp
  reader.cpp typed_values.cpp vertex_names.cpp
  code/arguments.cpp code/cursor.cpp code/literal.cpp code/margins.cpp code/scanner.cpp code/splitter.cpp
  json/grid.cpp json/keys.cpp json/levels.cpp json/node_link.cpp json/parser.cpp json/saved_moves.cpp json/splitter.cpp
  json/tree.cpp json/tree_record.cpp json/values.cpp json/writer.cpp
  rows/ascii_table.cpp rows/asides.cpp rows/cells.cpp rows/contest.cpp rows/margins.cpp rows/readings.cpp
  rows/splitter.cpp rows/table.cpp rows/typed_board.cpp rows/writer.cpp
  tatham/tatham.cpp)
target_link_libraries(minpaint_formats PUBLIC minpaint_graphics minpaint_text PRIVATE nlohmann_json::nlohmann_json)
