# Bytes to records, and results to JSON. It does no I/O and can do with header-only libraries alone, so that
# it also builds for the browser and for Python.
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
option(MINPAINT_FMT_HEADER_ONLY "Need no fmt library at run time, for a slower build" OFF)

add_library(minpaint_formats STATIC
  ascii_table.cpp board_builder.cpp code_cursor.cpp code_literal.cpp input.cpp json_parser.cpp json_records.cpp
  json_writer.cpp mask_reader.cpp options.cpp pasted_code.cpp reader.cpp row_cells.cpp row_headings.cpp
  row_layout.cpp row_writer.cpp saved_moves.cpp task.cpp tatham.cpp text.cpp tree.cpp tree_record.cpp
  typed_board.cpp typed_rows.cpp)
target_include_directories(minpaint_formats PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(minpaint_formats
  PUBLIC minpaint $<IF:$<BOOL:${MINPAINT_FMT_HEADER_ONLY}>,fmt::fmt-header-only,fmt::fmt>
  PRIVATE nlohmann_json::nlohmann_json)
