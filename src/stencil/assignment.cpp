// A heaviest matching of zones to the colors that they hold, by shortest augmenting paths.
//
// The bound does not rest on the matching being right. Give each color any price of 0 or more. A color is
// used at most once, so the cells kept are at most the sum of all prices plus each zone's best profit:
// cells kept less the price. The method ends with prices at which that bound meets the matching.
#include "stencil/assignment.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <numeric>
#include <queue>
#include <tuple>
#include <utility>

namespace minpaint::stencils {
namespace {

using Loss = std::int64_t;

constexpr int kNoZone = -1;
constexpr int kMostRounds = 200;
constexpr Loss kUnreached = std::numeric_limits<Loss>::max();

class Matching {
 public:
  explicit Matching(const Problem& problem)
      : problem_(problem), held_(problem.zones(), {kNoColor, 0}), colors_(problem.colors) {}

  /// Finds the best chain in which `zone` takes a color, its owner takes another, and so on, until one
  /// takes a free color or goes without. Returns the number of steps.
  std::size_t add(int zone) {
    steps_ = 0;
    end_ = {.loss = kUnreached};
    offer_moves(zone, 0);
    while (!queue_.empty() && std::get<0>(queue_.top()) < end_.loss) {
      const auto [loss, step, color] = queue_.top();
      queue_.pop();
      const ColorState& state = colors_[color];
      if (loss == state.reached.loss) offer_moves(state.owner, loss + held_[state.owner].cells - state.price);
    }
    follow_chain();
    raise_prices();
    return steps_;
  }

  /// Before any price is raised: the `waiting` zones search at once for chains that lose nothing, and each
  /// keeps off the colors that another has reached. One by one, they would all cross the same zones. Removes
  /// those that get a color, and returns the number of steps.
  std::size_t add_together(std::vector<int>& waiting) {
    std::vector<std::pair<int, int>> queue;  // A zone, and the waiting one whose chain it is in.
    queue.reserve(waiting.size());
    for (const int zone : waiting) queue.emplace_back(zone, zone);
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const auto [zone, first] = queue[next];
      const ColorCounts& color_counts = problem_.color_counts[zone];
      for (const ColorCount& color_count : color_counts) {
        if (held_[first].color != kNoColor || color_count.cells < color_counts[0].cells) break;
        ColorState& state = colors_[color_count.color];
        if (state.reached.loss != kUnreached) continue;
        reached_.push_back(color_count.color);
        state.reached = end_ = {0, zone, color_count};
        if (state.owner == kNoZone) {
          follow_chain();
        } else {
          queue.emplace_back(state.owner, first);
        }
      }
    }
    for (const int color : std::exchange(reached_, {})) colors_[color].reached = {};
    std::erase_if(waiting, [this](int zone) { return held_[zone].color != kNoColor; });
    return queue.size();
  }

  /// The matching, with the unmatched zones on colors that are left.
  std::vector<int> completed() {
    std::vector<int> color_of(problem_.zones());
    for (int zone = 0; zone < problem_.zones(); ++zone) {
      for (const ColorCount& color_count : problem_.color_counts[zone]) {
        if (held_[zone].color == kNoColor && colors_[color_count.color].owner == kNoZone)
          give(zone, color_count);
      }
    }
    for (int zone = 0, spare = 0; zone < problem_.zones(); ++zone) {
      for (; held_[zone].color == kNoColor; ++spare) {
        if (colors_[spare].owner == kNoZone) give(zone, {spare, 0});
      }
      color_of[zone] = held_[zone].color;
    }
    return color_of;
  }

  Loss bound() const {
    Loss sum = 0;
    for (const ColorState& color : colors_) sum += color.price;
    for (const ColorCounts& color_counts : problem_.color_counts) {
      Loss profit = 0;
      for (const ColorCount& color_count : color_counts)
        profit = std::max(profit, color_count.cells - colors_[color_count.color].price);
      sum += profit;
    }
    return sum;
  }

 private:
  // A zone moves to a color that it has, or to none; `loss` is the profit lost along the chain up to here.
  struct Link {
    Loss loss = kUnreached;
    int zone = kNoZone;
    ColorCount color_count{kNoColor, 0};
  };
  struct ColorState {
    Loss price = 0;
    int owner = kNoZone;
    Link reached;
  };
  // Equal losses come out in the order they went in. By color, every search would cross the same low ones
  // first.
  using Waiting = std::tuple<Loss, std::size_t, int>;
  using Queue = std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>>;

  void offer_moves(int zone, Loss loss_without_color) {
    if (loss_without_color < end_.loss) end_ = {loss_without_color, zone};
    for (const ColorCount& color_count : problem_.color_counts[zone]) {
      ++steps_;
      if (loss_without_color - color_count.cells >= end_.loss) break;  // The smaller counts lose more still.
      ColorState& state = colors_[color_count.color];
      const Link link{loss_without_color - color_count.cells + state.price, zone, color_count};
      if (link.loss >= std::min(end_.loss, state.reached.loss)) continue;
      if (state.owner == kNoZone) {
        end_ = link;
        continue;
      }
      if (state.reached.loss == kUnreached) reached_.push_back(color_count.color);
      state.reached = link;
      queue_.emplace(link.loss, steps_, color_count.color);
    }
  }

  void follow_chain() {
    for (Link link = end_;;) {
      const int released = held_[link.zone].color;
      give(link.zone, link.color_count);
      if (released == kNoColor) return;
      link = colors_[released].reached;
    }
  }

  // Keeps every zone on a color of the greatest profit.
  void raise_prices() {
    for (const int color : reached_) {
      colors_[color].price += std::max<Loss>(0, end_.loss - colors_[color].reached.loss);
      colors_[color].reached = {};
    }
    reached_.clear();
    queue_ = {};
  }

  void give(int zone, ColorCount color_count) {
    held_[zone] = color_count;
    if (color_count.color != kNoColor) colors_[color_count.color].owner = zone;
  }

  const Problem& problem_;
  std::vector<ColorCount> held_;
  std::vector<ColorState> colors_;
  std::vector<int> reached_;
  Queue queue_;
  Link end_;
  std::size_t steps_ = 0;
};

}  // namespace

Coloring assign_distinct_colors(const Problem& problem, Budget& budget) {
  if (problem.zones() > problem.colors) return {.proof = StencilProof::colors};
  Matching matching(problem);
  std::vector<int> waiting(problem.zones());
  std::iota(waiting.begin(), waiting.end(), 0);
  for (int round = 0; round < kMostRounds && !budget.stopped(); ++round) {
    const std::size_t before = waiting.size();
    budget.spend(matching.add_together(waiting));
    if (waiting.size() == before) break;
  }
  for (std::size_t i = 0; i < waiting.size() && !budget.stopped(); ++i)
    budget.spend(matching.add(waiting[i]));
  Coloring coloring{.color_of = matching.completed(), .proof = StencilProof::assignment};
  coloring.kept = cells_kept(problem, coloring.color_of);
  coloring.most_kept = static_cast<int>(std::min<Loss>(matching.bound(), majority_bound(problem)));
  return coloring;
}

}  // namespace minpaint::stencils
