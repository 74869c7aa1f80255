#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <vector>

#include "formats/json/keys.hpp"
#include "formats/reader.hpp"

// Finds the grids in nested data, whether it came from JSON or from code.
namespace minpaint::formats {

/// A grid or a graph, with what is said about it.
struct Level {
  /// How sure it is that this is what was meant. Only those that stand highest in a text are read.
  enum class Standing : std::uint8_t { scrap, possible, likely, example };

  Keys keys;
  std::size_t line = 0;
  Standing standing = Standing::scrap;
  bool is_as_written = false;  ///< It is in our own form, or is a problem's input, and is not judged.
  bool has_variables = false;
  bool is_called = false;        ///< A call on its variable has made an example of a copy.
  std::vector<Value> arguments;  ///< What follows the grid in a call or a test case, without names.
  std::string_view unread;       ///< What may be a setting, and cannot be read as one.
  std::optional<Diagnostic> fault;
  std::vector<Diagnostic> notes;
  std::string_view game;  ///< That the text around it points to.
};

/// Whether it is a list of lists of cells, though perhaps a ragged one.
bool has_rows(Value value);

/// Adds every level in `value`, which stands under `key`.
void find_levels(Value value, std::string_view key, std::size_t line, std::vector<Level>& levels);

/// Keeps those that stand highest, and notes on the first of them a grid that is left out.
void keep_boards(std::vector<Level>& levels);

/// `trees` keeps alive what the levels point to, and `bytes` is the size of their text.
std::deque<Entry> entries_of(std::vector<Level> levels, const std::shared_ptr<const void>& trees,
                             std::size_t bytes, const ReadOptions& options);

}  // namespace minpaint::formats
