// Let moves(i, j) be the fewest that turn regions i to j of a row to the color of i, without moving i.
// Either no other region keeps that color to the end, or some region k does:
//
//   moves(i, j) = min(moves(i + 1, j) + 1,  moves(i, k - 1) + moves(k, j) for each k of i's color)
//
// A target is one more region in front. docs/algorithm.md has the argument.
#include "flood/row.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "flood/distances.hpp"
#include "flood/engine/buffer.hpp"

namespace minpaint::search {
namespace {

constexpr int kMostRegions = 16'000;

class RowSolver {
 public:
  RowSolver(Context& context, const RegionGraph& island, int target)
      : context_(context), table_(context.budget) {
    int end = 0;
    while (island.neighbors(end).size() > 1) ++end;
    if (target != kNone) row_.push_back({kNone, target});
    for (const int region : distances_from(island, end).order) row_.push_back({region, island.color[region]});
    length_ = static_cast<int>(row_.size());
    table_.resize(row_.size() * (row_.size() + 1) / 2);
  }

  Clicks run() {
    for (int i = length_ - 1; i >= 0; --i) {
      context_.budget.check();
      context_.budget.count_states(length_ - i);
      context_.run([&] { fill(i); });
    }
    return clicks();
  }

 private:
  // moves(i, j) is at [j], for j from i on.
  std::int16_t* moves_from(std::size_t i) { return &table_[i * (2 * row_.size() - i - 1) / 2]; }

  void fill(int i) {
    const int length = length_;
    std::int16_t* moves = moves_from(i);
    moves[i] = 0;
    for (int j = i + 1; j < length; ++j) moves[j] = moves_from(i + 1)[j] + 1;
    for (int k = i + 1; k < length; ++k) {
      if (row_[k].color != row_[i].color) continue;
      const std::int16_t before = moves[k - 1];
      const std::int16_t* after = moves_from(k);
      for (int j = k; j < length; ++j) moves[j] = std::min<std::int16_t>(moves[j], before + after[j]);
    }
  }

  // Lists each click before those that prepare it, and then reverses them all.
  Clicks clicks() {
    Clicks found;
    for (std::vector<std::pair<int, int>> spans{{0, length_ - 1}}; !spans.empty();) {
      const auto [i, j] = spans.back();
      spans.pop_back();
      if (i == j) continue;
      const std::int16_t* moves = moves_from(i);
      int k = i + 1;
      while (k <= j && (row_[k].color != row_[i].color || moves[k - 1] + moves_from(k)[j] != moves[j])) ++k;
      if (k <= j) {
        spans.emplace_back(i, k - 1);
        spans.emplace_back(k, j);
      } else {
        found.push_back({row_[i + 1].region, row_[i].color});
        spans.emplace_back(i + 1, j);
      }
    }
    std::ranges::reverse(found);
    return found;
  }

  Context& context_;
  std::vector<Click> row_;  // Each region with its color.
  int length_ = 0;
  Buffer<std::int16_t> table_;
};

}  // namespace

bool is_row(const RegionGraph& island) {
  if (island.size() > kMostRegions || static_cast<int>(island.adjacent.size()) != 2 * (island.size() - 1))
    return false;
  for (int region = 0; region < island.size(); ++region) {
    if (island.neighbors(region).size() > 2) return false;
  }
  return true;
}

Clicks solve_row(Context& context, const RegionGraph& island, int target) {
  return RowSolver(context, island, target).run();
}

}  // namespace minpaint::search
