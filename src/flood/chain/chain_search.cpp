// Breadth-first search over what a chain reaches: the regions that it holds or has on its rim.
//
// A color's last move is played as soon as it can be, and is counted in advance. A level is then the
// number of the other, paid, moves, and within a level a larger reach is never worse.
#include "flood/chain/chain_search.hpp"

#include <algorithm>
#include <array>

#include "flood/chain/flooder.hpp"
#include "flood/chain/reach_batch.hpp"
#include "flood/engine/level.hpp"

namespace minpaint::search {
namespace {

constexpr std::size_t kParentsPerTask = 256;

class ChainSearch {
 public:
  ChainSearch(Context& context, const RegionGraph& island, const Goal& goal, int center, SearchRange range)
      : context_(context),
        island_(island),
        goal_(goal),
        range_(range),
        layout_(context.budget, island, goal.origin == kNone ? center : goal.origin, goal.target),
        choices_(island.colors + 1) {}

  Attempt run() {
    // An origin that is alone in its color saves that color's move, so it starts a level ahead.
    const int most_paid = range_.limit - (island_.colors - 1);
    SetTable states(context_.budget, layout_.words);
    for (int level = 0; level <= most_paid && (level <= 1 || !states.empty()); ++level) {
      std::vector<Part> parts = expand(states, level, most_paid - level);
      std::vector<SetTable> children;
      for (Part& part : parts) {
        if (part.solution) return {clicks_to(*part.solution), exhaustive_};
        children.push_back(std::move(part.children));
      }
      states = SetTable(context_.budget, layout_.words);
      states = SetTable::joined(context_, std::move(children));
      exhaustive_ &= thin_out(context_, states, range_.width);
      Buffer<Word>& links = links_.emplace_back(context_.budget, states.size());
      for (std::size_t row = 0; row < states.size(); ++row) links[row] = states.link(row);
    }
    return {std::nullopt, exhaustive_};
  }

 private:
  struct Part {
    SetTable children;
    std::optional<Word> solution;  // A link.
  };

  // A link leads back from a state: to its parent's row and the color played, or to its origin.
  Word link_to(std::size_t from, int color) const { return Word{from} * choices_ + (color + 1); }

  std::vector<Part> expand(const SetTable& parents, int level, int paid_left) {
    const std::size_t tasks = (parents.size() + kParentsPerTask - 1) / kParentsPerTask;
    std::vector<Part> parts;
    while (parts.size() < tasks) parts.push_back({SetTable(context_.budget, layout_.words)});
    context_.workers.for_each(tasks, [&](std::size_t task) {
      const Rows rows{parents.size() * task / tasks, parents.size() * (task + 1) / tasks};
      parts[task] = children_of(parents, rows, false, paid_left);
      if (tasks > 1) parts[task].children.shrink_to_fit();
    });
    if (level <= 1) {
      const SetTable seeds = seeds_at(level);
      if (!seeds.empty()) parts.push_back(children_of(seeds, {0, seeds.size()}, true, paid_left));
    }
    return parts;
  }

  SetTable seeds_at(int level) const {
    const int count = goal_.origin == kNone ? island_.size() : 1;
    SetTable seeds(context_.budget, layout_.words);
    for (int region = 0; region < count; ++region) {
      const int color = layout_.graph.color[region];
      const bool alone = color != goal_.target && layout_.of_color[color].size() == 1;
      if (level == (alone ? 0 : 1))
        layout_.write_seed(region, seeds.append(0, link_to(layout_.original[region], kNone)));
    }
    return seeds;
  }

  Part children_of(const SetTable& parents, Rows rows, bool are_seeds, int paid_left) {
    return context_.techniques.instructions == Instructions::portable
               ? children_on<kPortableVectorBytes>(parents, rows, are_seeds, paid_left)
               : children_on<kWidestVectorBytes>(parents, rows, are_seeds, paid_left);
  }

  template <int VectorBytes>
  Part children_on(const SetTable& parents, Rows rows, bool are_seeds, int paid_left) {
    Part part{SetTable(context_.budget, layout_.words)};
    ReachBatch<VectorBytes> batch(context_.budget, layout_);
    std::array<Word, kLanes> links{};
    const auto queue = [&](std::size_t row, int color, Word link) {
      links[batch.size()] = link;
      batch.add(parents.set(row), color);
      if (batch.size() == kLanes) evaluate(batch, links, paid_left, part);
    };
    for (std::size_t row = rows.begin; row < rows.end && !part.solution; ++row) {
      if (are_seeds) {
        queue(row, kNone, parents.link(row));
        continue;
      }
      for (int color = 0; color < island_.colors; ++color) {
        if (layout_.may_open(parents.set(row), color)) queue(row, color, link_to(row, color));
      }
    }
    if (batch.size() > 0) evaluate(batch, links, paid_left, part);
    return part;
  }

  template <int VectorBytes>
  void evaluate(ReachBatch<VectorBytes>& batch, const std::array<Word, kLanes>& links, int paid_left,
                Part& part) {
    context_.budget.check();
    context_.budget.count_states(batch.size());
    run_on_vectors<VectorBytes>([&] {
      auto kept = batch.play();
      if (const auto complete = batch.complete(); complete.any()) part.solution = links[complete.lowest()];
      const auto promising = batch.may_finish(paid_left, range_.is_beam());
      if (context_.techniques.chain_bound) kept = promising;
      batch.write(kept, [&](int lane) {
        return part.children.append(range_.is_beam() ? batch.score(lane) : 0, links[lane]);
      });
    });
  }

  int color_of(Word link) const { return static_cast<int>(link % choices_) - 1; }

  RegionMoves clicks_to(Word link) const {
    std::vector<int> paid;
    for (auto level = links_.rbegin(); color_of(link) != kNone; ++level) {
      paid.push_back(color_of(link));
      link = (*level)[link / choices_];
    }
    Flooder flooder(island_, static_cast<int>(link / choices_), goal_.target);
    std::ranges::reverse(paid);
    for (const int color : paid) flooder.play(color);
    return std::move(flooder).finish();
  }

  Context& context_;
  const RegionGraph& island_;
  Goal goal_;
  SearchRange range_;
  ReachGraph layout_;
  int choices_;
  std::vector<Buffer<Word>> links_;  // Of the states kept at each level.
  bool exhaustive_ = true;
};

}  // namespace

Attempt search_chains(Context& context, const RegionGraph& island, const Goal& goal, int center,
                      SearchRange range) {
  return ChainSearch(context, island, goal, center, range).run();
}

}  // namespace minpaint::search
