#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "flood/engine/bits.hpp"
#include "flood/engine/buffer.hpp"
#include "flood/engine/context.hpp"

namespace minpaint::search {

/// The states of one level of a search. A row is
///
///     set | tag | link | loose | pinned | note
///
/// The tag, the link and the note are for the search's own use. The last three are there only with
/// `guard_words`, which is the size of the two sets: a row does not yield to one in which a member that it
/// has pinned is loose.
class SetTable {
 public:
  SetTable(Budget& budget, int words, int guard_words = 0)
      : words_(words), guard_words_(guard_words), cells_(budget) {}

  /// The rows of all `parts`, which are of one shape, in order. It frees each as it goes.
  static SetTable joined(Context& context, std::vector<SetTable> parts);

  int words() const { return words_; }
  int guard_words() const { return guard_words_; }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Word* set(std::size_t row) { return cells_.data() + row * stride(); }
  const Word* set(std::size_t row) const { return cells_.data() + row * stride(); }
  Word tag(std::size_t row) const { return set(row)[words_]; }
  Word link(std::size_t row) const { return set(row)[words_ + 1]; }
  Word* loose(std::size_t row) { return set(row) + words_ + 2; }
  const Word* loose(std::size_t row) const { return set(row) + words_ + 2; }
  Word* pinned(std::size_t row) { return loose(row) + guard_words_; }
  Word& note(std::size_t row) { return set(row)[stride() - 1]; }
  Word note(std::size_t row) const { return set(row)[stride() - 1]; }
  std::size_t stride() const { return words_ + 2 + (guard_words_ > 0 ? 2 * guard_words_ + 1 : 0); }

  /// Returns the new row's set, for the caller to fill.
  Word* append(Word tag, Word link) {
    resize(size_ + 1);
    Word* row = set(size_ - 1);
    row[words_] = tag;
    row[words_ + 1] = link;
    return row;
  }
  void shrink_to_fit() { cells_.shrink_to_fit(); }

  /// Keeps the rows for which `keep(row)` holds, in order.
  template <class Keep>
  void keep_if(Keep keep) {
    const std::size_t length = stride();
    std::size_t kept = 0;
    for (std::size_t row = 0, rows = size_; row < rows; ++row) {
      const bool stays = keep(row);
      const Word* from = cells_.data() + row * length;
      Word* to = cells_.data() + kept * length;
      for (std::size_t w = 0; w < length; ++w) to[w] = from[w];
      kept += stays ? 1 : 0;
    }
    resize(kept);
  }

  /// Keeps the `count` rows whose tags are lowest. Returns whether there were more.
  bool keep_lowest_tags(std::size_t count);

 private:
  void resize(std::size_t rows) {
    cells_.resize(rows * stride());
    size_ = rows;
  }

  int words_;
  int guard_words_;
  std::size_t size_ = 0;
  Buffer<Word> cells_;
};

}  // namespace minpaint::search
