// The free rule's bounds, state by state. A whole search can lose a state and still find the optimum.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <string>

#include "flood/blob/expander.hpp"
#include "flood/planted.hpp"

namespace minpaint::search {
namespace {

using namespace test_boards;

constexpr int kWords = 2;
using Set = Bits<kWords>;
const Limits kNoLimits{.seconds = 0};

struct Layout {
  Layout(const Graph& given, int target)
      : island(regions_of(given)),
        graph(context, island, target),
        capacity(context.budget, graph),
        words(context.budget, island, graph.diameter()) {}

  Context context{kNoLimits,
                  {.no_covers_when_thin = false,
                   .idle_seeds = false,
                   .blobs_from_kept_groups = false,
                   .instructions = Instructions::portable}};
  RegionGraph island;
  BlobGraph<kWords> graph;
  SideCapacity capacity;
  ColorWords words;
};

// Builds a planted solution as the search would, with no slack in the limit.
class Walk {
 public:
  Walk(const Planted& planted, bool has_target, bool has_decoys)
      : layout_(planted.graph, has_target ? planted.nodes.back().color : kNone),
        nodes_(planted.nodes),
        limit_(nodes_.back().cost),
        has_decoys_(has_decoys) {}

  void run() { build(nodes_.back(), {}); }

 private:
  using Node = Planted::Node;
  using Side = SideIndex<kWords>::Side;
  static constexpr int kDecoy = 1;  // As the number of a blob. The planted ones are all 0.
  struct Operand : Side {
    SideLimits known;
  };

  // `later` has the colors of the steps that follow. Returns what is known of the blob's sides.
  SideLimits build(const Node& node, const std::vector<int>& later) {
    if (node.operands.empty()) return {limit_};
    std::vector<int> with_this = later;
    with_this.push_back(node.color);
    std::vector<Operand> sides;
    for (const int number : node.operands) {
      const Node& operand = nodes_[number];
      Set held;
      for (const int vertex : operand.held) held.add(vertex);
      Operand side{{layout_.graph.blob_of(held), {}, 0, 0, operand.cost + 1, 0}, build(operand, with_this)};
      side.grown = layout_.graph.grown(side.operand, node.color);
      Expander<kWords> expander = new_expander();
      expander.grow(side.operand, 0, operand.cost, side.known);
      side.known = child_limits(expander, node, side.cost, 1, side.grown, later);
      side.side_budget = side.known.budget;
      sides.push_back(side);
    }
    return sides.size() == 1 ? sides[0].known : join_all(node, sides, later);
  }

  SideLimits join_all(const Node& node, std::vector<Operand> sides, const std::vector<int>& later) {
    std::ranges::sort(sides, {}, &Side::cost);
    Operand group = sides.back();
    sides.pop_back();
    for (int operands = 1; !sides.empty(); ++operands) {
      const auto side = std::ranges::find_if(
          sides, [&](const Side& each) { return each.grown.held.meets(group.grown.held); });
      SideIndex<kWords> index(layout_.context.budget);
      index.add(*side);
      if (has_decoys_) add_decoys(index, *side, node.color);
      index.order_new_sides();
      index.finish_adding();
      Expander<kWords> expander = new_expander();
      expander.join(group.operand, group.grown, 1, group.cost,
                    {{.color = node.color}, group.known.budget, operands, group.known.refuted}, index);
      group = {{group.operand | side->operand, group.grown | side->grown, 0, 0, group.cost + side->cost, 0}};
      group.known = child_limits(expander, node, group.cost, operands + 1, group.grown, later);
      sides.erase(side);
    }
    return group.known;
  }

  // Each region poses as a side of the same cost, so that the real one is bounded within a family.
  void add_decoys(SideIndex<kWords>& index, const Side& real, int color) const {
    (layout_.graph.all - layout_.graph.of_color[color]).for_each([&](int region) {
      const Blob<kWords> seed = layout_.graph.blob_of(Set::only(region));
      index.add({seed, layout_.graph.grown(seed, color), kDecoy, 0, real.cost, real.side_budget});
    });
  }

  // The child is a group while operands are still to come, and then a blob.
  SideLimits child_limits(Expander<kWords>& expander, const Node& node, int cost, int operands,
                          const Blob<kWords>& grown, const std::vector<int>& later) {
    Candidates& made = expander.candidates();
    if (cost == limit_) {
      EXPECT_EQ(made.finish.value_or(Finish{}).cost, limit_);
      return {};
    }
    const bool is_group = cost < node.cost;
    SetTable& table = Candidates::at(is_group ? made.groups : made.blobs, cost, layout_.context.budget, 0, 0);
    for (std::size_t row = 0; row < table.size(); ++row) {
      const StateLabel label = StateLabel::of_row(table, row);
      if (label.step.color != node.color || label.step.blob == kDecoy) continue;
      EXPECT_GE(label.side_budget, limit_ - cost - std::ssize(later));
      EXPECT_EQ(Set::load(table.set(row)), grown.reach);
      EXPECT_EQ(Set::load(table.loose(row)), grown.rim());
      EXPECT_TRUE(never_taken(grown.held, node.color, later).within(Set::load(table.pinned(row))));
      const Word kind = StateLabel{.step = {.color = node.color}, .blobs = operands}.kind();
      EXPECT_TRUE(!is_group || (table.words() == kWords + 1 && table.set(row)[kWords] == kind));
      return {label.side_budget, label.refuted};
    }
    ADD_FAILURE() << "lost a state of cost " << cost;
    return {limit_};
  }

  // No blob has a region of its own last color on its rim.
  Set never_taken(Set held, int own_color, const std::vector<int>& later) const {
    for (const int color : later) held -= layout_.graph.of_color[color];
    return held - layout_.graph.of_color[own_color];
  }

  Expander<kWords> new_expander() {
    return {layout_.context, layout_.graph, layout_.capacity, layout_.words, nullptr, {limit_}};
  }

  Layout layout_;
  const std::vector<Node>& nodes_;
  int limit_;
  bool has_decoys_;
};

// MINPAINT_GRAPHS=100000 makes this the long run.
TEST(FloodBounds, KeepEveryStateOfAPlantedSolution) {
  const char* wanted = std::getenv("MINPAINT_GRAPHS");
  const int graphs = wanted == nullptr ? 1500 : std::stoi(wanted);
  for (int seed = 0; seed < graphs && !HasFailure(); ++seed) {
    const Planted planted(seed, 4 + seed % 19);
    SCOPED_TRACE(testing::Message() << planted.graph);
    for (const bool has_decoys : {false, true}) Walk(planted, seed % 3 == 0, has_decoys).run();
  }
}

// Tries every ball that the argument allows.
bool some_balls_cover(const BlobGraph<kWords>& graph, int trunk, const Set& regions, int turn, int cost) {
  if (regions.none()) return true;
  for (int part = 1; part <= cost; ++part) {
    for (int center = 0; center < graph.size; ++center) {
      const auto helps = [&](int radius) {
        const Set& ball = graph.ball(center, radius);
        return ball.has(regions.lowest()) &&
               some_balls_cover(graph, trunk, regions - ball, turn, cost - part);
      };
      if (turn > 0 && graph.ball(trunk, part + 1).has(center) && helps(turn - 1 + part)) return true;
      if (!graph.ball(trunk, 1).has(center) && helps(part - 1)) return true;
    }
  }
  return false;
}

TEST(FloodBounds, TheCoverMatchesATryOfEveryBall) {
  int refusals = 0;
  int overflows = 0;
  for (int seed = 0; seed < 300; ++seed) {
    const Planted planted(seed, 12 + seed % 10);
    Layout layout(planted.graph, kNone);
    const BlobGraph<kWords>& graph = layout.graph;
    Layers<kWords> layers(layout.context.budget, graph);
    BallCover<kWords, 1000> exact(layout.context.budget, graph, layout.words, layers);
    BallCover<kWords, 1> cramped(layout.context.budget, graph, layout.words, layers);
    Random random(seed);
    for (int round = 0; round < 40; ++round) {
      const int trunk = random.below(graph.size);
      const int color = random.below(graph.colors);
      const Blob<kWords> blob = graph.blob_of(Set::only(trunk));
      const int turn = random.below(3) + (blob.rim().meets(graph.of_color[color]) ? 1 : 0);
      const int cost = 1 + random.below(5);
      layers.reset(blob);
      exact.start(blob, 0, 1'000'000);
      cramped.start(blob, 0, 1'000'000);
      const bool covered =
          some_balls_cover(graph, trunk, graph.of_color[color] - graph.ball(trunk, turn), turn, cost);
      const bool when_cramped = cramped.may_cover(color, turn, cost);
      ASSERT_EQ(exact.may_cover(color, turn, cost), covered) << planted.graph << ", round " << round;
      ASSERT_TRUE(when_cramped || !covered) << planted.graph << ", round " << round;
      refusals += covered ? 0 : 1;
      overflows += when_cramped == covered ? 0 : 1;
    }
  }
  EXPECT_GT(refusals, 1000);
  EXPECT_GT(overflows, 10);
}

// Whether moves that each end a color take all of `regions`, once all else is in reach.
bool finishing_moves_take(const BlobGraph<kWords>& graph, Set regions) {
  for (int round = 0; round < graph.colors; ++round) {
    for (int color = 0; color < graph.colors; ++color) {
      if (color != graph.target && !regions.meets(graph.of_color[color]))
        regions -= graph.around(graph.of_color[color]);
    }
  }
  return regions.none();
}

// Tries every way to cover the `first` regions, and then to finish the `others`.
bool some_balls_finish(const BlobGraph<kWords>& graph, int trunk, const Set& first, const Set& others,
                       int turn, int cost) {
  if (first.none()) return finishing_moves_take(graph, others);
  for (int part = 1; part <= cost; ++part) {
    for (int center = 0; center < graph.size; ++center) {
      const auto helps = [&](int radius, int touching) {
        const Set& ball = graph.ball(center, radius);
        return ball.has(first.lowest()) &&
               some_balls_finish(graph, trunk, first - ball, others - graph.ball(center, touching), turn,
                                 cost - part);
      };
      if (graph.ball(trunk, part + 1).has(center) && helps(turn - 1 + part, turn - 1 + part)) return true;
      if (!graph.ball(trunk, 1).has(center) && helps(part - 1, part)) return true;
    }
  }
  return false;
}

TEST(FloodBounds, TheLastTurnsRuleOutOnlyWhatNoBallsAllow) {
  int refusals = 0;
  for (int seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const Graph given =
        seed % 3 == 0 ? Planted(seed, 12 + seed % 10).graph
                      : graph_of_island(find_regions(Board::from_rows(random_rows(random, 10, 11, 6))).graph);
    Layout layout(given, seed % 2 == 0 ? kNone : 0);
    const BlobGraph<kWords>& graph = layout.graph;
    Layers<kWords> layers(layout.context.budget, graph);
    BallCover<kWords> cover(layout.context.budget, graph, layout.words, layers);
    LastTurns<kWords> last_turns(graph, cover);
    for (int round = 0; round < 200; ++round) {
      const int trunk = random.below(graph.size);
      const int color = random.below(graph.colors);
      const int turn = 2 + random.below(4);
      const int cost = 1 + random.below(3);
      const Blob<kWords> blob = graph.blob_of(Set::only(trunk));
      layers.reset(blob);
      cover.start(blob, 0, 1'000'000);
      if (!cover.may_cover(color, turn, cost) || last_turns.may_follow(color, turn, cost)) continue;
      ++refusals;
      const Set far = graph.all - graph.ball(trunk, turn);
      ASSERT_FALSE(some_balls_finish(graph, trunk, far & graph.of_color[color],
                                     far - graph.around(graph.of_color[color]), turn, cost))
          << given << ", round " << round;
    }
  }
  EXPECT_GT(refusals, 100);
}

TEST(FloodBounds, RefusesMoreStatesThanThereAreNumbers) {
  EXPECT_NO_THROW(require_numbers(INT32_MAX));
  EXPECT_THROW(require_numbers(std::size_t{INT32_MAX} + 1), std::bad_alloc);
}

}  // namespace
}  // namespace minpaint::search
