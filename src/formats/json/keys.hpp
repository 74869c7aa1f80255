#pragma once

#include <map>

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
/// Other programs use some of our words for other things: "moves": 5, "shape": [8, 10] or "game": {...}.
Meaning meaning_of(std::string_view key, Value value);
/// Such as "board", "level_2" or "tileMap".
bool is_grid_name(std::string_view key);
/// The plain name of a problem's function, or nothing if `word` is none.
std::string_view known_call(std::string_view word);

/// The values that stand beside one grid, by meaning. Their trees must outlive it.
class Keys {
 public:
  struct Entry {
    Meaning meaning;
    Value value;
    std::string_view key;
    bool is_own = false;        ///< It is spelled as in our own records.
    std::string_view variable;  ///< That stood for the value.
  };

  Keys() = default;
  /// Of two keys with one meaning, our own counts, or else the first. A null counts as absent.
  explicit Keys(Value object);

  void set(const Entry& entry) { entries_.insert_or_assign(entry.meaning, entry); }
  /// Takes it unless it has one of that meaning, and says whether it did.
  bool offer(const Entry& entry) { return entries_.emplace(entry.meaning, entry).second; }
  /// Takes the settings that it lacks. A name or "meta" is taken only if `is_only_level`.
  void inherit(const Keys& outer, bool is_only_level = false) {
    entries_.insert(outer.entries_.lower_bound(is_only_level ? Meaning::name : Meaning::grid),
                    outer.entries_.end());
  }

  std::optional<Value> operator[](Meaning meaning) const {
    return entries_.contains(meaning) ? std::optional(at(meaning)) : std::nullopt;
  }
  /// For one that it has.
  Value at(Meaning meaning) const { return entry(meaning).value; }
  const Entry& entry(Meaning meaning) const { return entries_.at(meaning); }
  const std::map<Meaning, Entry>& entries() const { return entries_; }

  std::vector<std::string_view> ignored;
  std::string_view repeated;

 private:
  std::map<Meaning, Entry> entries_;
};

}  // namespace minpaint::formats
