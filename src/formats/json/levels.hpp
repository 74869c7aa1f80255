#pragma once

#include "formats/json/keys.hpp"
#include "formats/reader.hpp"

// Finds the grids in a tree, whether it came from JSON or from code.
namespace minpaint::formats {

/// A grid or a graph, with what is said about it.
struct Level {
  /// How sure it is that this is what was meant. Only those that stand highest in a text are read.
  enum class Standing : std::uint8_t { scrap, unjudged, possible, likely, example };

  Keys keys;
  std::size_t line = 0;
  Standing standing = Standing::unjudged;
  bool is_as_written = false;          ///< It is in our own form, or is a problem's input, and is not judged.
  std::vector<Keys::Entry> arguments;  ///< What follows the grid in a call or a test case, without names.
  std::optional<Value> unread;         ///< What may be a setting, and cannot be read as one.
  std::vector<std::string> remarks;    ///< Unused text around it, which may speak of a setting.
  std::optional<Diagnostic> fault;
  std::vector<Diagnostic> notes;
  std::string_view game;  ///< That the text around it points to.

  Value grid() const { return keys.at(Meaning::grid); }
};

/// Whatever could be a level in `value`, which stands under `key` and starts on `line`.
std::vector<Level> find_levels(Value value, std::string_view key, std::size_t line);

/// Turns a level's arguments into keys: by their places in `call`, if that is known, or else by their kinds.
void name_arguments(Level& level, std::string_view call);

/// Keeps those that stand highest, and notes on the first of them a grid that is left out.
void keep_boards(std::vector<Level>& levels);

/// A level's grid, in whichever form it is written, as squares. Throws `InputError` if it is no board.
Board grid_in(const Level& level, const ReadOptions& options);

/// "rows": 8 and "cols": 10; just one of them; or "size": [8, 10]. It counts only if it has that many
/// `cells`.
std::optional<Size> size_beside(const Keys& keys, std::size_t cells);

/// Whether it is a list of lists of cells, though perhaps a ragged one.
bool has_rows(Value value);
/// [[[255, 0, 0], [0, 0, 255]], ...] is one grid whose cells are lists, and no list of grids.
bool has_lists_as_cells(Value list);
/// The steps to a cell's neighbors, [[0, 1], [1, 0], [0, -1], [-1, 0]]; or a palette, [[255, 0, 0], ...].
bool is_other_table(Value grid);

/// What a grid from code holds besides plain cells.
struct CodeInGrid {
  std::optional<Diagnostic> fault;
  bool is_computed = false;  ///< It would have to be run, as `[[0] * 3]` would. Any other fault is a slip.
  bool has_names = false;    ///< Words in lower case, which may be variables.
};
CodeInGrid code_in(Value grid);
/// For a sign within a grid, or after it.
Diagnostic fault_of(Value sign);

// From levels to records. Each function throws `InputError`, which names the level's line unless that is 0.

/// With `board`, the level holds only the settings of a board that was read elsewhere.
Record record_of(const Level& level, const ReadOptions& options, std::optional<Board> board = std::nullopt);

/// The levels that a whole JSON value stands for: one at least. A bare grid is taken as written.
std::vector<Level> levels_in(Value value, std::size_t line);
/// The same, where there must be just one.
Record record_of(Value value, std::size_t line, const ReadOptions& options = {});

/// `tree` keeps alive what the levels point to, and `bytes` is the size of their text.
std::vector<Entry> entries_of(std::vector<Level> levels, const std::shared_ptr<const void>& tree,
                              std::size_t bytes, const ReadOptions& options);

}  // namespace minpaint::formats
