// The dominance index against a comparison of every pair.
#include "flood/engine/dominance.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "board/random_boards.hpp"

namespace minpaint::search {
namespace {

struct Row {
  Word set;
  Word loose;
  Word pinned;

  bool yields_to(const Row& other) const { return ((set & ~other.set) | (pinned & other.loose)) == 0; }
};

Word random_set(Random& random, int members, int out_of) {
  Word set = 0;
  while (std::popcount(set) < members) set |= Word{1} << random.below(out_of);
  return set;
}

std::vector<Row> survivors(const std::vector<Row>& rows, bool guarded, int threads) {
  const Limits limits{.seconds = 0, .threads = threads};
  Context context(limits);
  SetTable table(context.budget, 1, guarded ? 1 : 0);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    *table.append(0, i) = rows[i].set;
    if (guarded) *table.loose(i) = rows[i].loose;
    if (guarded) *table.pinned(i) = rows[i].pinned;
  }
  drop_dominated(context, table);
  std::vector<Row> kept(table.size());
  for (std::size_t row = 0; row < table.size(); ++row) kept[row] = rows[table.link(row)];
  return kept;
}

// Past 65,536 rows there are several summary blocks. Only the large sets can hold others.
TEST(Dominance, KeepsJustTheRowsThatYieldToNone) {
  constexpr int kSmall = 70'000;
  for (const bool guarded : {false, true}) {
    Random random(guarded ? 1 : 2);
    std::vector<Row> large;
    std::vector<Row> rows;
    while (large.size() < 500) {
      const Word set = random_set(random, 24, 40);
      large.push_back({set, guarded ? set & random_set(random, 12, 40) : 0, 0});
    }
    for (int i = 0; i < kSmall; ++i) {
      const Word set = random_set(random, 11, 40);
      rows.push_back({set, 0, guarded ? set & random_set(random, 8, 40) : 0});
    }
    std::vector<Word> expected;
    for (const Row& row : rows) {
      if (std::ranges::none_of(large, [&](const Row& other) { return row.yields_to(other); }))
        expected.push_back(row.set);
    }
    ASSERT_GT(expected.size(), kSmall / 4);
    ASSERT_LT(expected.size(), kSmall - kSmall / 10);
    for (const Row& row : large) {
      expected.push_back(row.set);
      rows.insert(rows.begin() + random.below(kSmall), row);
    }
    std::ranges::sort(expected);
    expected.erase(std::ranges::unique(expected).begin(), expected.end());

    std::vector<Word> kept;
    for (const Row& row : survivors(rows, guarded, guarded ? 1 : 3)) kept.push_back(row.set);
    std::ranges::sort(kept);
    EXPECT_EQ(kept, expected);
  }
}

TEST(Dominance, OneOfManyEqualRowsStays) {
  EXPECT_EQ(survivors(std::vector<Row>(200, {7, 1, 2}), true, 1).size(), 1);
}

TEST(Dominance, ARowDoesNotYieldWhereItsPinnedMemberIsLoose) {
  EXPECT_EQ(survivors({{3, 2, 1}, {7, 1, 0}}, true, 1).size(), 2);
  EXPECT_EQ(survivors({{3, 2, 1}, {7, 4, 0}}, true, 1).size(), 1);
}

}  // namespace
}  // namespace minpaint::search
