#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "minpaint/minpaint.hpp"
#include "rating/every_game.hpp"

namespace minpaint {
namespace {

using namespace test_boards;
using Kind = Why::Kind;

// Works out what a reason shows, from the cells and with nothing from the library.
class Reasoner {
 public:
  Reasoner(Rows grid, Tiling tiling, FloodOptions rule)
      : grid_(std::move(grid)), tiling_(tiling), rule_(std::move(rule)), cells_(cells_in(grid_)) {}

  // The fewest borders between two cells, or `kApart`.
  int steps(Place from, Place to) const {
    std::map<std::pair<int, int>, int> known = {{{from.row, from.col}, 0}};
    for (std::vector<Place> open = {from}; !open.empty();) {
      const Place place = open.back();
      open.pop_back();
      for (const Place next : cells_) {
        if (!touch(place, next, tiling_)) continue;
        const int count = known[{place.row, place.col}] + (at(place) == at(next) ? 0 : 1);
        int& best = known.try_emplace({next.row, next.col}, kApart).first->second;
        if (count < best) open.push_back(next);
        best = std::min(best, count);
      }
    }
    return known.try_emplace({to.row, to.col}, kApart).first->second;
  }

  int extra_of(Place first, Place second) const {
    if (rule_.target) return surcharge(first) + surcharge(second);
    return at(first) != at(second) ? 1 : 0;
  }

  int by_origin(Place origin, const std::vector<Place>& places) const {
    std::set<char> colors;
    int nearest = kApart;
    for (const Place place : places) {
      colors.insert(at(place));
      nearest = std::min(nearest, steps(origin, place));
    }
    const int extra = rule_.target && !colors.contains(rule_.target->name[0]) ? 1 : 0;
    return nearest == 0 ? 0 : nearest - 1 + static_cast<int>(colors.size()) + extra;
  }

  int by_spread(const std::vector<Place>& places) const {
    int least = kApart;
    for (const Place center : cells_) {
      int radius = 0;
      for (const Place place : places) radius = std::max(radius, steps(center, place) + surcharge(place));
      least = std::min(least, radius);
    }
    return least;
  }

  int bound_of(const Why& why) const {
    if (why.kind == Kind::colors) return by_colors(why);
    if (why.kind == Kind::islands) return by_islands(why);
    if (why.kind == Kind::spread) return std::min(by_spread(why.regions), why.distance);
    if (why.kind == Kind::origin) {
      const int bound = by_origin(std::get<Place>(rule_.origin), why.regions);
      EXPECT_EQ(bound, why.distance - 1 + std::ssize(why.regions) + why.extra);
      return bound;
    }
    EXPECT_EQ(why.distance, steps(why.regions.at(0), why.regions.at(1)));
    EXPECT_EQ(why.extra, extra_of(why.regions.at(0), why.regions.at(1)));
    return (why.distance + why.extra + 1) / 2;
  }

  static constexpr int kApart = 1000;

 private:
  char at(Place place) const { return grid_[place.row][place.col]; }
  int surcharge(Place place) const { return rule_.target && rule_.target != Color(at(place)) ? 1 : 0; }

  std::set<char> colors() const {
    std::set<char> all;
    for (const Place place : cells_) all.insert(at(place));
    return all;
  }

  int by_colors(const Why& why) const {
    std::set<char> named;
    for (const Color& color : why.colors) {
      if (colors().contains(color.name[0]) && color != rule_.target) named.insert(color.name[0]);
    }
    return static_cast<int>(named.size()) - (rule_.target ? 0 : 1);
  }

  int by_islands(const Why& why) const {
    std::set<char> ends;
    int least = kApart;
    for (const auto& [color, moves] : why.sums) {
      ends.insert(color.name[0]);
      least = std::min(least, std::accumulate(moves.begin(), moves.end(), 0));
      for (std::size_t island = 0; island < why.regions.size(); ++island) {
        for (std::size_t other = 0; other < island; ++other)
          EXPECT_EQ(steps(why.regions[island], why.regions[other]), kApart);
        Rows alone = grid_;
        for (const Place place : cells_) {
          if (steps(why.regions[island], place) == kApart) alone[place.row][place.col] = '.';
        }
        EveryGame games(alone, tiling_, {color});
        EXPECT_EQ(games.fewest(games.start), moves.at(island));
      }
    }
    EXPECT_EQ(ends, rule_.target ? std::set{rule_.target->name[0]} : colors());
    return least;
  }

  Rows grid_;
  Tiling tiling_;
  FloodOptions rule_;
  std::vector<Place> cells_;
};

FloodOptions random_rule(Random& random, int colors) {
  FloodOptions rule;
  if (random.one_in(2)) rule.target = static_cast<char>('a' + random.below(colors + 1));
  rule.origin = random.pick<Origin>({AnyRegion{}, AnyRegion{}, BestOrigin{}, Place{}});
  return rule;
}

TEST(Explain, AReasonByItselfGivesTheBound) {
  std::map<Kind, int> kinds;
  for (int seed = 0; seed < 600; ++seed) {
    Random random(seed);
    const int colors = random.between(2, 3);
    const bool has_holes = seed % 3 == 0;
    const int rows = random.between(2, has_holes ? 2 : 5);
    const Rows grid = random_rows(random, rows, 5, colors, has_holes ? 30 : 0);
    const Tiling tiling = random_tiling(random);
    const FloodOptions rule = random_rule(random, colors);
    const Board board = Board::from_rows(grid, tiling);
    const FloodResult result = flood(board, rule);
    const Why why = explain(board, rule, result);
    SCOPED_TRACE(seed);
    if (why.one_region || why.one_region_fails) {
      const FloodResult one = flood(board, {rule.target, BestOrigin{}});
      EXPECT_EQ(why.one_region, why.one_region_fails ? std::nullopt : std::optional(one.count()));
      EXPECT_EQ(why.one_region_fails, one.status == Status::infeasible);
    }
    if (!why.kind) continue;
    ++kinds[*why.kind];
    EXPECT_EQ(Reasoner(grid, tiling, rule).bound_of(why), result.lower_bound);
  }
  EXPECT_EQ(kinds.size(), 5U);
}

// A reason is stated only where it meets the solver's bound, which would hide an argument that can overshoot.
TEST(Explain, NoArgumentEverClaimsTooMuch) {
  for (int seed = 0; seed < 150; ++seed) {
    Random random(seed);
    const int rows = random.between(1, 2);
    const Rows grid = random_rows(random, rows, rows == 1 ? 6 : 4, 3);
    const FloodOptions rule = random_rule(random, 3);
    EveryGame games(grid, Tiling::square, rule);
    const int fewest = games.fewest(games.start).value_or(-1);
    const Reasoner reasoner(grid, Tiling::square, rule);
    const std::vector<Place> cells = cells_in(grid);
    EXPECT_LE(reasoner.by_spread(cells), fewest) << seed;
    for (const Place first : cells) {
      for (const Place second : cells) {
        EXPECT_LE(reasoner.steps(first, second) + reasoner.extra_of(first, second), 2 * fewest) << seed;
        if (std::holds_alternative<Place>(rule.origin)) {
          EXPECT_LE(reasoner.by_origin({}, {first, second}), fewest) << seed;
        }
      }
    }
  }
}

TEST(Explain, SaysNothingOfWhatIsNotProved) {
  const Board board = Board::from_rows({"RGRGRGR"});
  EXPECT_FALSE(explain(board, {}, {.status = Status::feasible, .lower_bound = 3}).kind);
  const std::atomic<bool> interrupt = true;
  EXPECT_FALSE(explain(board, {}, flood(board), {.interrupt = &interrupt}).kind);
}

}  // namespace
}  // namespace minpaint
