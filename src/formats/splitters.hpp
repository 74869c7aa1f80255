#pragma once

#include "formats/reader.hpp"

// The door of each format: how its input is known, and cut into boards.
namespace minpaint::formats {

/// Gives the entries of an input's next piece, and none where its format ends.
using PieceSplitter = std::function<std::vector<Entry>()>;

inline std::vector<Entry> one_entry(std::function<Record()> parse, std::size_t bytes, std::size_t line) {
  std::vector<Entry> entries;
  entries.push_back({std::move(parse), bytes, line});
  return entries;
}

/// By the start of the input, of which it consumes nothing. Throws `InputError` for one that holds no board.
Format format_of(Input& input);

/// Whether the input starts with a JSON object, or a list of them. It looks at as little as it can.
bool starts_with_records(Input& input);
/// JSON records: one, one a line, or a list of them. They end where typed rows follow.
PieceSplitter json_splitter(Input& input, const ReadOptions& options);

/// Whether the line starts a save file of Simon Tatham's Flood, or is a game ID or a random seed.
bool is_tatham(std::string_view first_line);
/// One save file, or game IDs, one a line.
PieceSplitter tatham_splitter(Input& input);

/// Each grid that is written out in a piece of code or on a problem's page, with what is said about it.
PieceSplitter code_splitter(Input& input, const ReadOptions& options);

/// Typed rows and spreadsheets. They end at a JSON record, which is how `record_text` writes a graph.
PieceSplitter rows_splitter(Input& input, const ReadOptions& options);

}  // namespace minpaint::formats
