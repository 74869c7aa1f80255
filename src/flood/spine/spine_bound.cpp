// A blob that the path enters at a and leaves at b is turned to some color. Where a or b has a neighbor k of
// that color, the step may go on from k to any region x, for the moves that join k and x:
//
//                 x ...... k [a   blob   b] k ...... x
//
// So left(a, b) is one more than the least of these, for neighbors of one color:
//
//   backward(k, b) = min over x of moves(k, x) + left(x, b)
//   forward(a, k)  = min over x of moves(k, x) + left(a, x)
//   both(j, k)     = min over x of moves(j, x) + forward(x, k)
//
// The tables are lowered until they stand still. Only then are they bounds.
#include "flood/spine/spine_bound.hpp"

#include <vector>

#include "flood/distances.hpp"

namespace minpaint::search {
namespace {

class MovesLeft {
 public:
  MovesLeft(Context& context, const RegionGraph& island, const SpineTable& spines)
      : context_(context),
        island_(island),
        moves_(spines.moves()),
        ends_(spines.ends()),
        left_(context.budget, island.size()),
        backward_(context.budget, island.size()),
        forward_(context.budget, island.size()),
        both_(context.budget, island.size()) {}

  PairTable to(int target) && {
    if (target == kNone) {
      left_.lower(ends_.first, ends_.second, 0);
    } else {
      end_in(target);
    }
    const std::vector<int> entries = distances_from(island_, ends_.first).order;
    const std::vector<int> exits = distances_from(island_, ends_.second).order;
    for (std::uint64_t before = 0; before != total();) {
      before = total();
      for (const int entry : entries) {
        context_.budget.check();
        context_.run([&] { relax(entry, exits); });
      }
    }
    return std::move(left_);
  }

 private:
  std::uint64_t total() const { return left_.total() + backward_.total() + forward_.total() + both_.total(); }

  // The last step is to the target, and reaches both ends.
  void end_in(int target) {
    const auto moves_to = [&](int end, int region) {
      int least = region == end ? 0 : PairTable::kUnknown;
      for (const int k : island_.neighbors(region)) {
        if (island_.color[k] == target) least = std::min<int>(least, moves_[k][end]);
      }
      return least;
    };
    for (int entry = 0; entry < island_.size(); ++entry) {
      const int backward = moves_to(ends_.first, entry);
      for (int exit = 0; exit < island_.size(); ++exit)
        left_.lower(entry, exit, 1 + backward + moves_to(ends_.second, exit));
    }
  }

  void relax(int entry, const std::vector<int>& exits) {
    for (const int j : island_.neighbors(entry)) left_.lower_all(entry, 1, backward_[j]);
    for (const int exit : exits) {
      for (const int k : island_.neighbors(exit)) {
        left_.lower(entry, exit, 1 + forward_[entry][k]);
        for (const int j : island_.neighbors(entry)) {
          if (island_.color[j] == island_.color[k]) left_.lower(entry, exit, 1 + both_[j][k]);
        }
      }
      forward_.lower(entry, exit, least_sum(moves_[exit], left_[entry]));
    }
    for (int x = 0; x < island_.size(); ++x) {
      backward_.lower_all(entry, moves_[entry][x], left_[x]);
      both_.lower_all(entry, moves_[entry][x], forward_[x]);
    }
  }

  static int least_sum(std::span<const PairTable::Moves> first, std::span<const PairTable::Moves> then) {
    PairTable::Moves least = PairTable::kUnknown;
    for (std::size_t x = 0; x < first.size(); ++x)
      least = std::min<PairTable::Moves>(least, first[x] + then[x]);
    return least;
  }

  Context& context_;
  const RegionGraph& island_;
  const PairTable& moves_;
  std::pair<int, int> ends_;
  PairTable left_;
  PairTable backward_;
  PairTable forward_;
  PairTable both_;
};

}  // namespace

SpineBound::SpineBound(Context& context, const RegionGraph& island, const SpineTable& spines, int target)
    : ends_(spines.ends()),
      passing_by_(spines.lower_bound() + 1),
      steps_to_end_(distances_from(island, ends_.second).to),
      left_(MovesLeft(context, island, spines).to(target)),
      left_from_afar_(context.budget, island.size()) {
  for (int entry = 0; entry < island.size(); ++entry) {
    for (int exit = 0; exit < island.size(); ++exit)
      left_from_afar_.lower(entry, steps_to_end_[exit], left_[entry][exit]);
    for (int steps = island.size() - 1; steps > 0; --steps)
      left_from_afar_.lower(entry, steps - 1, left_from_afar_[entry][steps]);
  }
}

}  // namespace minpaint::search
