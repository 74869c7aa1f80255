// Let moves(i, j) be the fewest that turn regions i to j of a row to the color of i, without moving i.
// Either no other region keeps that color to the end, or some region k does:
//
//   moves(i, j) = min(moves(i + 1, j) + 1,  moves(i, k - 1) + moves(k, j) for each k of i's color)
//
// A target is one more region in front. A ring is the best of the rows that start at each of its regions,
// which are all found in one row that goes round twice. docs/proofs.md has the arguments.
#include "flood/row.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "flood/engine/buffer.hpp"

namespace minpaint::search {
namespace {

constexpr int kLongestRow = 16'000;

bool is_ring(const RegionGraph& island) {
  return static_cast<int>(island.adjacent.size()) == 2 * island.size();
}

class RowSolver {
 public:
  RowSolver(Context& context, const RegionGraph& island, int target)
      : context_(context), target_(target), table_(context.budget) {
    int region = 0;
    if (!is_ring(island)) {
      while (island.neighbors(region).size() > 1) ++region;
      if (target != kNone) row_.push_back({kNone, target});
    }
    span_ = static_cast<int>(row_.size()) + island.size();
    length_ = is_ring(island) ? 2 * span_ - 1 : span_;
    for (int before = kNone; std::ssize(row_) < length_;) {
      row_.push_back({region, island.color[region]});
      const auto beside = island.neighbors(region);
      region = beside.front() == std::exchange(before, region) ? beside.back() : beside.front();
    }
    table_.resize(row_.size() * (row_.size() + 1) / 2);
  }

  RegionMoves run() {
    for (int i = length_ - 1; i >= 0; --i) {
      context_.budget.check();
      context_.budget.count_states(end_from(i) - i);
      context_.run([&] { fill(i); });
    }
    const auto misses_target = [&](int i) { return target_ != kNone && row_[i].color != target_; };
    int first = 0;
    const auto total = [&](int i) { return moves_from(i)[i + span_ - 1] + (misses_target(i) ? 1 : 0); };
    for (int i = 1; i + span_ <= length_; ++i) first = total(i) < total(first) ? i : first;
    RegionMoves found = clicks(first, first + span_ - 1);
    if (misses_target(first)) found.push_back({row_[first].region, target_});
    return found;
  }

 private:
  // moves(i, j) is at [j], for j from i up to `end_from(i)`.
  std::int16_t* moves_from(std::size_t i) { return &table_[i * (2 * row_.size() - i - 1) / 2]; }
  int end_from(int i) const { return std::min(i + span_, length_); }

  void fill(int i) {
    const int end = end_from(i);
    std::int16_t* moves = moves_from(i);
    moves[i] = 0;
    for (int j = i + 1; j < end; ++j) moves[j] = moves_from(i + 1)[j] + 1;
    for (int k = i + 1; k < end; ++k) {
      if (row_[k].color != row_[i].color) continue;
      const std::int16_t before = moves[k - 1];
      const std::int16_t* after = moves_from(k);
      for (int j = k; j < end; ++j) moves[j] = std::min<std::int16_t>(moves[j], before + after[j]);
    }
  }

  // Lists each click before those that prepare it, and then reverses them all. Keeping a k whenever one will
  // do stops the end of a span from passing through the color of the region after it.
  RegionMoves clicks(int first, int last) {
    RegionMoves found;
    for (std::vector<std::pair<int, int>> spans{{first, last}}; !spans.empty();) {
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
  int target_;
  std::vector<RegionMove> row_;  // Each region with its color.
  int length_ = 0;
  int span_ = 0;  // How much of the row is the whole island.
  Buffer<std::int16_t> table_;
};

}  // namespace

bool is_row(const RegionGraph& island) {
  for (int region = 0; region < island.size(); ++region) {
    if (island.neighbors(region).size() > 2) return false;
  }
  return island.size() * (is_ring(island) ? 2 : 1) <= kLongestRow;
}

RegionMoves solve_row(Context& context, const RegionGraph& island, int target) {
  return RowSolver(context, island, target).run();
}

}  // namespace minpaint::search
