// A beam for large islands. The chain search scores a state by walking all regions. This one scores it from
// sums that its rim carries along, and hands over to the chain search when few regions are left.
#include "flood/landmark/landmark_beam.hpp"

#include <algorithm>
#include <optional>
#include <unordered_set>

#include "flood/chain/chain_search.hpp"
#include "flood/chain/flooder.hpp"
#include "flood/landmark/remainder.hpp"

namespace minpaint::search {
namespace {

constexpr std::size_t kFrontsPerTask = 8;
constexpr int kRegionsForChainSearch = 2000;
constexpr std::size_t kNarrowestChainBeam = 4;

class LandmarkBeam {
 public:
  LandmarkBeam(Context& context, const Landmarks& landmarks, std::size_t width)
      : context_(context),
        landmarks_(landmarks),
        width_(width),
        candidates_(context.budget),
        links_(context.budget) {
    fronts_.emplace_back(context.budget, landmarks).start();
    live_.push_back({});
  }

  const Front& best() const { return fronts_[live_.front().front]; }

  /// The paid moves that lead to `best`, once that has no more than `unreached` regions left to reach.
  std::vector<int> run(int unreached) {
    while (best().unreached() > unreached) {
      context_.run([&] { score_children(); });
      make(best_children());
    }
    std::vector<int> colors;
    for (std::size_t link = live_.front().link; link != kStart; link = links_[link].before)
      colors.push_back(links_[link].color);
    std::ranges::reverse(colors);
    return colors;
  }

 private:
  static constexpr std::size_t kStart = -1;

  struct Link {
    std::size_t before;
    int color;
  };

  struct State {
    int front = 0;
    std::size_t link = kStart;
  };

  struct Child {
    float score;
    int parent;  // In `live_`.
    int color;

    auto operator<=>(const Child&) const = default;
  };

  void score_children() {
    candidates_.resize(0);
    for (int parent = 0; parent < std::ssize(live_); ++parent) {
      const Front& front = fronts_[live_[parent].front];
      for (int color = 0; color < landmarks_.graph.colors; ++color) {
        if (front.rim(color).size() > 0) candidates_.push_back({front.score_after(color), parent, color});
      }
    }
  }

  // Best first.
  std::vector<Child> best_children() {
    const std::size_t count = std::min(candidates_.size(), 2 * width_);
    Child* const end = candidates_.begin() + count;
    std::nth_element(candidates_.begin(), end, candidates_.end());
    std::sort(candidates_.begin(), end);
    std::vector<Child> best;
    std::unordered_set<std::uint32_t> seen(2 * count);
    for (const Child* child = candidates_.begin(); child != end && best.size() < width_; ++child) {
      if (seen.insert(fronts_[live_[child->parent].front].hash_after(child->color)).second)
        best.push_back(*child);
    }
    return best;
  }

  // A parent's first child takes over its front, and the others get a copy.
  void make(const std::vector<Child>& children) {
    std::vector<bool> has_heir(live_.size());
    std::vector<State> next(children.size(), {kNone});
    for (std::size_t i = 0; i < children.size(); ++i) {
      const State& parent = live_[children[i].parent];
      next[i] = {has_heir[children[i].parent] ? kNone : parent.front, links_.size()};
      has_heir[children[i].parent] = true;
      links_.push_back({parent.link, children[i].color});
    }
    for (std::size_t i = 0; i < live_.size(); ++i) {
      if (!has_heir[i]) spare_.push_back(live_[i].front);
    }
    std::vector<std::size_t> copies;
    for (std::size_t i = 0; i < children.size(); ++i) {
      if (next[i].front != kNone) continue;
      next[i].front = take_spare();
      copies.push_back(i);
    }
    share(copies.size(), [&](std::size_t copy) {
      const std::size_t i = copies[copy];
      fronts_[next[i].front].assign(fronts_[live_[children[i].parent].front]);
    });
    share(children.size(), [&](std::size_t i) { fronts_[next[i].front].play(children[i].color); });
    context_.budget.count_states(children.size());
    live_ = std::move(next);
  }

  int take_spare() {
    if (spare_.empty()) {
      fronts_.emplace_back(context_.budget, landmarks_);
      return static_cast<int>(fronts_.size()) - 1;
    }
    const int front = spare_.back();
    spare_.pop_back();
    return front;
  }

  template <class Visit>
  void share(std::size_t count, Visit visit) {
    context_.workers.for_each((count + kFrontsPerTask - 1) / kFrontsPerTask, [&](std::size_t task) {
      context_.budget.check();
      context_.run([&] {
        for (std::size_t i = task * kFrontsPerTask; i < std::min(count, (task + 1) * kFrontsPerTask); ++i)
          visit(i);
      });
    });
  }

  Context& context_;
  const Landmarks& landmarks_;
  std::size_t width_;
  std::vector<Front> fronts_;
  std::vector<int> spare_;
  std::vector<State> live_;  // Best first.
  Buffer<Child> candidates_;
  Buffer<Link> links_;
};

std::vector<int> last_moves(Context& context, const Remainder& rest, std::size_t width) {
  const Goal goal{.target = rest.target, .one_origin = true, .origin = 0};
  const Attempt attempt =
      search_chains(context, rest.graph, goal, 0, {rest.graph.size() + rest.graph.colors, width});
  std::vector<int> colors;
  for (const RegionMove& click : attempt.clicks.value_or(RegionMoves{})) colors.push_back(click.color);
  return colors;
}

// Each stage reaches a third of what is left, and the next sets its landmarks among the rest.
std::vector<int> paid_moves(Context& context, const Landmarks& landmarks, std::size_t width) {
  std::optional<LandmarkBeam> beam(std::in_place, context, landmarks, width);
  std::vector<int> colors = beam->run(std::max(beam->best().unreached() / 3 * 2, kRegionsForChainSearch));
  const int unreached = beam->best().unreached();
  if (unreached == 0) return colors;
  const Remainder rest(landmarks.graph, landmarks.target, beam->best(), context.budget.watch());
  beam.reset();
  const std::vector<int> more =
      unreached > kRegionsForChainSearch
          ? paid_moves(context, Landmarks(context.budget, rest.graph, 0, rest.target), width)
          : last_moves(context, rest, std::max(width / 4, kNarrowestChainBeam));
  for (const int color : more) colors.push_back(rest.island_color[color]);
  return colors;
}

}  // namespace

RegionMoves landmark_beam(Context& context, const RegionGraph& island, const Landmarks& landmarks,
                          std::size_t width) {
  Flooder flooder(island, landmarks.origin, landmarks.target, context.budget.watch());
  for (const int color : paid_moves(context, landmarks, width)) flooder.play(color);
  return std::move(flooder).finish();
}

}  // namespace minpaint::search
