# Bytes to records, and records to text. It does no I/O.
add_library(minpaint_formats STATIC
  board_builder.cpp cell_kinds.cpp detect.cpp foreign.cpp input.cpp move_text.cpp plausibility.cpp position.cpp reader.cpp
  typed_values.cpp code/parser.cpp code/splitter.cpp tatham/tatham.cpp
  json/arguments.cpp json/grid.cpp json/keys.cpp json/levels.cpp json/node_link.cpp json/parser.cpp json/splitter.cpp
  json/standing.cpp json/tree.cpp json/tree_record.cpp json/values.cpp json/writer.cpp
  rows/asides.cpp rows/cells.cpp rows/contest.cpp rows/margins.cpp rows/readings.cpp rows/splitter.cpp rows/table.cpp
  rows/typed_board.cpp rows/writer.cpp)
target_link_libraries(minpaint_formats PUBLIC minpaint_graphics minpaint_text PRIVATE nlohmann_json::nlohmann_json)
