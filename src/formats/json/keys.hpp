#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/json/tree.hpp"

// What the keys and variables beside a grid say about it.
namespace minpaint::formats {

// clang-format off
enum class Meaning : std::uint8_t {
  // The keys of a record.
  name, meta, grid, colors, edges, nodes, vertex_names, tiling, game, rule, target, only_target, origin,
  max_moves, limit, played, moves, shape, mask, palette, differ, k,
  // What only other programs say.
  rows, cols, size, start_row, start_col, fill, answer,
  reply,  ///< A key of our own replies, or of node-link data, that says nothing about the board.
  other,
};
// clang-format on

/// In lower case, and without underscores, spaces or a qualifier: one spelling for every naming style.
std::string plain_name(std::string_view word);
Meaning meaning_of(std::string_view key);
/// Such as "board", "level_2" or "tileMap".
bool is_grid_name(std::string_view key);

/// The values that stand beside one grid, by meaning. Their trees must outlive it.
class Keys {
 public:
  struct Entry {
    Meaning meaning;
    std::string_view key;
    Value value;

    /// It is spelled as in our own records.
    bool is_own() const;
  };

  Keys() = default;
  explicit Keys(Value object);

  /// Of two keys with one meaning, our own counts, or else the first. A null counts as absent.
  void add(std::string_view key, Value value);
  /// Replaces what it had.
  void set(const Entry& entry);
  /// Takes the settings that it lacks. A name is taken only if `is_only_level`.
  void inherit(const Keys& outer, bool is_only_level = false);

  const Entry* find(Meaning meaning) const;
  std::optional<Value> operator[](Meaning meaning) const;
  /// For one that it has.
  Value at(Meaning meaning) const { return find(meaning)->value; }
  const std::vector<Entry>& entries() const { return entries_; }

  std::vector<std::string_view> ignored;
  std::string_view repeated;

 private:
  std::vector<Entry> entries_;
};

}  // namespace minpaint::formats
