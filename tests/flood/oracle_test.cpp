// The solver against the oracles, and with each of its techniques switched off.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>
#include <tuple>

#include "board/tilings.hpp"
#include "flood/blob/blob_search.hpp"
#include "flood/blob/candidates.hpp"
#include "flood/islands.hpp"
#include "flood/oracles.hpp"
#include "flood/solve.hpp"

namespace minpaint {
namespace {

using namespace test_boards;
using search::Techniques;
using Counts = std::vector<std::optional<int>>;

// A beam finds most optima by itself, and would hide a rule that prunes too much. And most of the small
// graphs here are thin, but are also the best traps for the cover.
Techniques pruning_alone() {
  return {.beam = false, .no_covers_when_thin = false};
}

// They are short too, and would never see a spine.
Techniques with_spines(Techniques techniques) {
  techniques.no_spine_when_short = false;
  return techniques;
}

std::vector<Techniques> each_choice_of_techniques() {
  std::vector<Techniques> choices{
      {}, {.beam = false}, pruning_alone(), with_spines({}), with_spines(pruning_alone())};
  for (const auto technique :
       {&Techniques::distance_bound, &Techniques::row_solver, &Techniques::spine, &Techniques::dominance,
        &Techniques::chain_bound, &Techniques::side_bound, &Techniques::idle_seeds,
        &Techniques::dominance_by_reach, &Techniques::endings, &Techniques::needed_sets,
        &Techniques::last_turns, &Techniques::families, &Techniques::blobs_from_kept_groups}) {
    choices.emplace_back(pruning_alone()).*technique = false;
  }
  choices.emplace_back(pruning_alone()).instructions = search::Instructions::portable;
  return choices;
}

// Nothing for a board that is proved to have no solution.
std::optional<int> proved(const Board& board, const FloodOptions& options, const Techniques& techniques) {
  const FloodResult result = search::solve(board, options, {.seconds = 0}, techniques);
  if (result.status == Status::infeasible) return std::nullopt;
  EXPECT_EQ(result.status, Status::optimal);
  EXPECT_EQ(result.lower_bound, result.count());
  return result.count();
}

std::optional<int> lesser(std::optional<int> a, std::optional<int> b) {
  return a && b ? std::min(a, b) : std::max(a, b);
}

// `fewest` is by final color, from 'a'.
void expect_counts(const Board& board, const Origin& origin, const Counts& fewest) {
  for (const Techniques& techniques : each_choice_of_techniques()) {
    std::optional<int> least;
    for (int color = 0; color < std::ssize(fewest); ++color) {
      const Color target(static_cast<char>('a' + color));
      EXPECT_EQ(proved(board, {target, origin}, techniques), fewest[color]) << "to " << target.name;
      least = lesser(least, fewest[color]);
    }
    EXPECT_EQ(proved(board, {std::nullopt, origin}, techniques), least);
  }
}

TEST(FloodOracle, TheFreeRuleMatchesExhaustivePlay) {
  Random random(1);
  for (int round = 0; round < 120; ++round) {
    const int height = 1 + random.below(3);
    const Rows rows = random_rows(random, height, 8 / height + random.below(2), 3, round % 2 * 25);
    const Tiling tiling = random_tiling(random);
    SCOPED_TRACE(testing::PrintToString(rows) + " in " + std::string(definition_of(tiling).cells));
    expect_counts(Board::from_rows(rows, tiling), AnyRegion{}, fewest_by_play(graph_of(rows, tiling), 4));
  }
}

TEST(FloodOracle, OneOriginMatchesExhaustivePlay) {
  Random random(2);
  for (int round = 0; round < 120; ++round) {
    const int colors = 2 + random.below(4);
    const int height = 1 + random.below(4);
    const Rows rows = random_rows(random, height, 2 + random.below(4), colors, round % 3 * 12);
    const Tiling tiling = random_tiling(random);
    SCOPED_TRACE(testing::PrintToString(rows) + " in " + std::string(definition_of(tiling).cells));
    const Board board = Board::from_rows(rows, tiling);
    const std::vector<Place> cells = cells_in(rows);
    Counts from_best(colors + 1);
    for (int origin = 0; origin < std::ssize(cells); ++origin) {
      const Counts fewest = fewest_by_play(graph_of(rows, tiling), colors + 1, origin);
      if (origin == round % std::ssize(cells)) expect_counts(board, cells[origin], fewest);
      std::ranges::transform(from_best, fewest, from_best.begin(), lesser);
    }
    expect_counts(board, BestOrigin{}, from_best);
  }
}

TEST(FloodOracle, FloodItMatchesExhaustivePlayOnLargerBoards) {
  Random random(3);
  for (int round = 0; round < 10; ++round) {
    const Rows rows = random_rows(random, 7, 6, 4);
    SCOPED_TRACE(testing::PrintToString(rows));
    expect_counts(Board::from_rows(rows), Place{0, 0}, fewest_by_play(graph_of(rows, Tiling::square), 5, 0));
  }
}

TEST(FloodOracle, TheTwoOraclesAgree) {
  for (int seed = 0; seed < 120; ++seed) {
    const Graph graph = sparse_graph(seed, 6);
    const std::vector<int> by_subsets = fewest_by_subsets(graph);
    const Counts by_play = fewest_by_play(graph, std::ranges::max(graph.colors) + 1);
    EXPECT_EQ(by_play, Counts(by_subsets.begin(), by_subsets.begin() + std::ssize(by_play))) << graph;
  }
}

struct Sample {
  explicit Sample(int seed, int most_vertices) : graph(sparse_graph(seed, most_vertices)) {
    const std::vector<int> fewest = fewest_by_subsets(graph);
    const int color = Random(seed, 1).below(2 * kOracleColors);
    if (color < kOracleColors) target = Color(color);
    optimum = color < kOracleColors ? fewest[color] : std::ranges::min(fewest);
  }

  Graph graph;
  std::optional<Color> target;
  int optimum;
};

std::ostream& operator<<(std::ostream& out, const Sample& sample) {
  return out << sample.graph << " to " << sample.target.value_or("any color").name;
}

// The search alone, with no answer to fall back on and no slack in its limit: any lost state shows.
void expect_the_search_to_find(const Sample& sample) {
  const Board board = sample.graph.board();
  const search::Island island = search::split_into_islands(find_regions(board).graph).front();
  const std::optional<ColorId> color = sample.target ? board.find_color(*sample.target) : std::nullopt;
  if (island.graph.size() == 1) return;
  const int target = color ? island.own_color(static_cast<int>(*color)) : search::kNone;
  const int optimum = sample.optimum - (sample.target && !color ? 1 : 0);
  const Limits limits{.seconds = 0};
  search::Context context(limits, pruning_alone());
  const search::SpineTable spines(context, island.graph);
  EXPECT_LE(spines.lower_bound(), optimum) << sample;
  const search::SpineBound spine(context, island.graph, spines, target);
  for (const search::SpineBound* bound : std::array<const search::SpineBound*, 2>{nullptr, &spine}) {
    const search::Attempt attempt =
        search::search_blobs(context, island.graph, target, {.limit = optimum}, bound);
    EXPECT_EQ(std::ssize(attempt.clicks.value_or(search::RegionMoves{})), optimum) << sample;
  }
}

// MINPAINT_GRAPHS=1000000 makes this the long comparison.
int graphs_to_compare() {
  const char* wanted = std::getenv("MINPAINT_GRAPHS");
  return wanted == nullptr ? 1500 : std::stoi(wanted);
}

TEST(FloodOracle, SparseGraphsMatchTheRecurrence) {
  for (int seed = 0; seed < graphs_to_compare() && !HasFailure(); ++seed) {
    const Sample sample(seed, 20);
    EXPECT_EQ(proved(sample.graph.board(), {sample.target}, {}), sample.optimum) << sample;
    EXPECT_EQ(proved(sample.graph.board(), {sample.target}, with_spines({})), sample.optimum) << sample;
    expect_the_search_to_find(sample);
  }
}

TEST(FloodOracle, SparseGraphsMatchExhaustivePlayUnderOneOrigin) {
  for (int seed = 0; seed < graphs_to_compare() && !HasFailure(); ++seed) {
    const bool from_best = seed % 8 == 7;
    const Graph graph = sparse_graph(seed / (from_best ? 8 : 1), from_best ? 10 : 16);
    Random random(seed, 2);
    const int colors = std::ranges::max(graph.colors) + 2;
    const int origin = random.below(graph.size());
    Counts fewest = fewest_by_play(graph, colors, origin);
    for (int other = 0; from_best && other < graph.size(); ++other)
      std::ranges::transform(fewest, fewest_by_play(graph, colors, other), fewest.begin(), lesser);
    FloodOptions rule{.origin = from_best ? Origin{BestOrigin{}} : Place{0, origin}};
    const int color = random.below(2 * colors);
    if (color < colors) rule.target = color;
    EXPECT_EQ(proved(graph.board(), rule, {.beam = false, .chain_bound = false}),
              color < colors ? fewest[color] : std::ranges::min(fewest))
        << seed << ": " << graph;
  }
}

TEST(FloodOracle, NoTechniqueChangesTheOptimumOfASparseGraph) {
  for (int seed = 0; seed < 240; ++seed) {
    const Sample sample(seed, 14);
    for (const Techniques& techniques : each_choice_of_techniques())
      EXPECT_EQ(proved(sample.graph.board(), {sample.target}, techniques), sample.optimum) << sample;
  }
}

TEST(FloodOracle, NoTechniqueChangesTheOptimumOfAGrid) {
  Random random(4);
  for (int round = 0; round < 24; ++round) {
    const Rows rows = random_rows(random, 5, 6, 3 + round % 3, round % 2 * 15);
    const Board board = Board::from_rows(rows, random_tiling(random));
    const std::optional<int> optimum = proved(board, {}, {});
    for (const Techniques& techniques : each_choice_of_techniques())
      EXPECT_EQ(proved(board, {}, techniques), optimum) << testing::PrintToString(rows);
  }
}

// Sets of more than one word, and levels of more than one block, are beyond the oracles.
TEST(FloodOracle, ProofsAloneAndPortableCodeFindTheOptimumOfLargerBoards) {
  Random random(5);
  const Techniques portable{.beam = false, .instructions = search::Instructions::portable};
  for (int round = 0; round < 4; ++round) {
    const Board small = Board::from_rows(random_rows(random, 10, 11, 5));
    EXPECT_EQ(proved(small, {}, portable), proved(small, {}, {}));
    const Board large = Board::from_rows(random_rows(random, 15, 15, 5));
    EXPECT_EQ(proved(large, {.origin = Place{}}, portable), proved(large, {.origin = Place{}}, {}));
  }
}

// Where no chain is as short as the optimum, a bound that is wrong about sides loses it. The search has no
// slack.
TEST(FloodOracle, FamiliesAndLastTurnsKeepTheSolutionsThatNeedSides) {
  const Techniques plain{.last_turns = false, .families = false, .blobs_from_kept_groups = false};
  int with_sides = 0;
  for (int seed = 0; seed < graphs_to_compare() / 10; ++seed) {
    Random random(seed, 3);
    const int rows = 5 + random.below(4);
    const int colors = 4 + random.below(4);
    const Tiling tiling = random_tiling(random);
    const Board board = Board::from_rows(random_rows(random, rows, 9, colors), tiling);
    const std::optional<Color> target = seed % 3 == 0 ? std::optional(board.palette()[0]) : std::nullopt;
    const int optimum = proved(board, {target}, plain).value_or(0);
    with_sides += optimum < proved(board, {target, BestOrigin{}}, {}) ? 1 : 0;
    const FloodResult found = search::solve(board, {target, AnyRegion{}, optimum}, {.seconds = 0},
                                            pruning_alone(), search::Asked::just);
    EXPECT_EQ(found.count(), optimum) << seed;
  }
  EXPECT_GT(with_sides, 20);
}

// A twin of a region that is never clicked is taken with it, and a twin never saves a move.
Graph with_twins(Graph graph, const std::vector<Move>& moves, int size, Random& random) {
  std::vector<int> unclicked;
  for (int vertex = 0; vertex < graph.size(); ++vertex) {
    const auto is_on_it = [&](const Move& move) { return move.place == graph.board().place_of(vertex); };
    if (std::ranges::none_of(moves, is_on_it)) unclicked.push_back(vertex);
  }
  const Graph original = graph;
  while (graph.size() < size) {
    const int vertex = unclicked[random.below(static_cast<int>(unclicked.size()))];
    for (const auto& [from, to] : original.edges) {
      if (from == vertex || to == vertex) graph.edges.emplace_back(graph.size(), from + to - vertex);
    }
    graph.colors.push_back(graph.colors[vertex]);
  }
  // Last first, so that the regions which matter lie in the highest word.
  std::ranges::reverse(graph.colors);
  for (auto& [from, to] : graph.edges) std::tie(from, to) = std::pair(size - 1 - from, size - 1 - to);
  return graph;
}

TEST(FloodOracle, EveryWidthOfSetFindsTheOptimum) {
  Random random(6);
  for (int seed = 0; seed < 48; ++seed) {
    Sample sample(seed, 10);
    const Board board = sample.graph.board();
    if (find_regions(board).graph.size() < sample.graph.size()) continue;
    const Graph small = sample.graph;
    const std::vector<Move> moves = flood(board, {sample.target}).moves;
    if (sample.target && !board.find_color(*sample.target)) continue;
    for (const int size : {64, 70, 130, 260, 520}) {
      sample.graph = with_twins(small, moves, size, random);
      const search::Island island =
          search::split_into_islands(find_regions(sample.graph.board()).graph).front();
      ASSERT_EQ(island.graph.size(), size);
      const auto color = sample.target ? sample.graph.board().find_color(*sample.target) : std::nullopt;
      const int target = color ? island.own_color(static_cast<int>(*color)) : search::kNone;
      const Limits limits{.seconds = 0};
      search::Context context(limits, pruning_alone());
      const search::Attempt attempt =
          search::search_blobs(context, island.graph, target, {.limit = sample.optimum});
      EXPECT_EQ(std::ssize(attempt.clicks.value_or(search::RegionMoves{})), sample.optimum) << small << size;
    }
  }
}

TEST(FloodOracle, SpinesKeepTheOptimumOfLongerCorridors) {
  for (int seed = 0; seed < 32; ++seed) {
    const Graph graph = sparse_graph(seed, 48);
    const FloodOptions options{seed % 3 == 0 ? std::optional<Color>(1) : std::nullopt};
    EXPECT_EQ(proved(graph.board(), options, with_spines({.row_solver = false, .beam = false})),
              proved(graph.board(), options, {.spine = false}))
        << graph;
  }
}

TEST(FloodOracle, AGroupYieldsOnlyToOneOfItsColorWithNoMoreBlobs) {
  std::vector<search::StateLabel> labels;
  for (const int color : {0, 1, 2, 3, 1023}) {
    for (const int blobs : {1, 2, 3, 27, 28, 29, 30, 1000})
      labels.push_back({.step = {.color = color}, .blobs = blobs});
  }
  for (const search::StateLabel& dropped : labels) {
    for (const search::StateLabel& kept : labels) {
      if ((dropped.kind() & ~kept.kind()) != 0) continue;
      EXPECT_EQ(kept.step.color, dropped.step.color);
      EXPECT_LE(kept.blobs, dropped.blobs);
    }
  }
}

TEST(FloodOracle, EveryBoundOnTheWayIsAtMostTheOptimum) {
  for (int seed = 0; seed < 300; ++seed) {
    const Sample sample(seed, 14);
    for (int most = 0; most <= sample.optimum + 1; ++most) {
      const FloodResult result = flood(sample.graph.board(), {.target = sample.target, .max_moves = most});
      EXPECT_LE(result.lower_bound, sample.optimum) << sample;
      EXPECT_EQ(result.status == Status::infeasible, most < sample.optimum) << sample;
      EXPECT_LE(result.count(), most) << sample;
    }
  }
}

}  // namespace
}  // namespace minpaint
