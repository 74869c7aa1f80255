#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "flood/blob/derivation.hpp"
#include "flood/engine/set_table.hpp"

namespace minpaint::search {

/// What a row of a table tells about its state, beside the regions that it holds.
///
///     tag    score: 28 | blobs: 12 | side budget: 12 | color + 1: 12
///     link   group: 32 | blob: 32
///     note   refuted
struct StateLabel {
  static constexpr int kFieldBits = 12;
  static constexpr Word kField = (Word{1} << kFieldBits) - 1;

  static StateLabel of_row(const SetTable& table, std::size_t row) {
    const Word tag = table.tag(row);
    const Word link = table.link(row);
    const auto field = [tag](int place) { return static_cast<int>(tag >> place * kFieldBits & kField); };
    return {{static_cast<std::int32_t>(link >> 32), static_cast<std::int32_t>(link), field(0) - 1},
            field(1),
            field(2),
            table.note(row)};
  }

  /// Appends a row whose tag sorts by `score`, and returns its set.
  Word* append_to(SetTable& table, Word score) const {
    const Word tag =
        ((score << kFieldBits | blobs) << kFieldBits | side_budget) << kFieldBits | (step.color + 1);
    Word* set = table.append(
        tag, Word{static_cast<std::uint32_t>(step.group)} << 32 | static_cast<std::uint32_t>(step.blob));
    table.note(table.size() - 1) = refuted;
    return set;
  }

  /// An extra word for a group's set. It lies within another group's only if that has the same color
  /// and no more blobs, so that plain inclusion of rows is dominance between groups.
  Word kind() const {
    constexpr int kUnary = kWordBits - 3 * kFieldBits;
    const Word color = step.color;
    const Word few =
        blobs < kUnary ? (~Word{0} >> blobs) : (~static_cast<Word>(blobs) & kField) << 2 * kFieldBits;
    return (few >> 2 * kFieldBits << kFieldBits | color) << kFieldBits | (~color & kField);
  }

  DerivationStep step;
  int side_budget = 0;  ///< The most moves that sides can still take.
  int blobs = 1;        ///< How many its step has turned so far.
  Word refuted = 0;     ///< As in `SideLimits`.
};

/// A derivation of the whole island, with the move to the target if it needs one.
struct Finish {
  DerivationStep step;
  int cost;
};

/// The states that a share of the work has made, by cost.
struct Candidates {
  /// The table for `cost` among `tables`, which it extends.
  static SetTable& at(std::vector<SetTable>& tables, int cost, Budget& budget, int words, int guard_words) {
    if (tables.empty()) tables.reserve(2 * cost);
    while (static_cast<int>(tables.size()) <= cost) tables.emplace_back(budget, words, guard_words);
    return tables[cost];
  }

  std::vector<SetTable> blobs;
  std::vector<SetTable> groups;
  std::optional<Finish> finish;
};

}  // namespace minpaint::search
