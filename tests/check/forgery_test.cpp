// The checker against the oracles and against planted solutions, with no help from the solver.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <sstream>

#include "check/claim.hpp"
#include "check/verdict.hpp"
#include "flood/oracles.hpp"
#include "flood/planted.hpp"

namespace minpaint::check {
namespace {

using test_boards::Planted;
using BlobList = std::vector<std::array<int, 4>>;

// MINPAINT_GRAPHS=100000 makes these the long runs.
int graphs_or(int usual) {
  const char* wanted = std::getenv("MINPAINT_GRAPHS");
  return wanted == nullptr ? usual : std::stoi(wanted);
}

// Touching vertices must differ in color, and each color must have a vertex.
Graph island_of(const test_boards::Graph& given) {
  Graph island{given.colors, std::vector<std::vector<int>>(given.size())};
  for (const auto& [a, b] : given.edges) island.connect(a, b);
  return island;
}

test_boards::Graph contracted(const test_boards::Graph& given) {
  const RegionGraph regions = find_regions(given.board()).graph;
  test_boards::Graph graph{regions.color};
  for (int region = 0; region < regions.size(); ++region) {
    for (const int beside : regions.neighbors(region)) graph.edges.emplace_back(region, beside);
  }
  return graph;
}

// The best that a forger can do: add each state that the checker asks for, with the least budget that it
// takes. Returns whether that ends in its approval.
template <std::size_t Length, class Check>
bool can_convince(const Claim& claim, Check check, std::vector<std::array<int, Length>> states = {}) {
  while (true) {
    const std::string reason = rejection_by([&] { check(claim, states); });
    if (reason.empty() || reason.ends_with("a solution")) return reason.empty();
    if (reason == "a budget is too low") {
      ++states.back().back();
      continue;
    }
    std::istringstream words(reason);
    std::string word;
    std::string kind;
    int from = 0;
    int by = 0;
    if (!(words >> word >> word >> word >> word >> kind >> word >> word >> from >> word >> by) ||
        states.size() > 2000)
      throw std::logic_error(reason);
    if constexpr (Length == 2) {
      states.push_back({from, by});
    } else {
      states.push_back({kind == "group" ? 1 : 0, from, by, 0});
    }
  }
}

template <class Visit>
void for_each_island(int count, int most_vertices, Visit visit) {
  for (int seed = 0; seed < graphs_or(count) && !testing::Test::HasFailure(); ++seed) {
    const test_boards::Graph graph = seed % 2 == 0
                                         ? Planted(seed, 2 + seed / 2 % 5).graph
                                         : contracted(test_boards::sparse_graph(seed, most_vertices));
    const int colors = std::ranges::max(graph.colors) + 1;
    if (graph.size() < 2 || graph.size() > most_vertices || colors >= test_boards::kOracleColors) continue;
    SCOPED_TRACE(testing::Message() << graph);
    const Graph island = island_of(graph);
    visit(graph, Claim{island, colors, kNone, 0, seed % 3 == 0 ? kNone : seed / 3 % colors}, seed);
  }
}

bool far_convinces(const Claim& claim) {
  std::vector<int> all(claim.island.size());
  std::iota(all.begin(), all.end(), 0);
  return rejection_by([&] { check_far(claim, all); }).empty();
}

TEST(Forgery, ProvesJustWhatIsTrueUnderTheFreeRule) {
  for_each_island(700, 14, [](const test_boards::Graph& graph, Claim claim, int /*seed*/) {
    std::vector<int> fewest = test_boards::fewest_by_subsets(graph);
    claim.limit = claim.target == kNone ? std::ranges::min(fewest) : fewest[claim.target];
    EXPECT_FALSE(can_convince<4>(claim, check_blobs));
    EXPECT_FALSE(far_convinces(claim));
    --claim.limit;
    EXPECT_TRUE(can_convince<4>(claim, check_blobs));
  });
}

TEST(Forgery, ProvesJustWhatIsTrueUnderOneOrigin) {
  for_each_island(400, 12, [](const test_boards::Graph& graph, Claim claim, int seed) {
    if (seed % 5 > 0) claim.origin = seed % graph.size();
    claim.limit = graph.size();
    for (int origin = 0; origin < graph.size(); ++origin) {
      if (claim.origin != kNone && origin != claim.origin) continue;
      const auto fewest = test_boards::fewest_by_play(graph, claim.colors, origin);
      for (int color = 0; color < claim.colors; ++color) {
        if (claim.target == kNone || color == claim.target)
          claim.limit = std::min(claim.limit, fewest[color].value_or(claim.limit));
      }
    }
    EXPECT_FALSE(can_convince<2>(claim, check_chains));
    EXPECT_FALSE(far_convinces(claim));
    --claim.limit;
    EXPECT_TRUE(can_convince<2>(claim, check_chains));
  });
}

TEST(Forgery, NeedsAGroupOfOneOperandBesideItsEqualOfTwo) {
  test_boards::Graph path;
  for (int vertex = 0; vertex < 15; ++vertex) {
    path.colors.push_back(vertex % 2);
    if (vertex > 0) path.edges.emplace_back(vertex - 1, vertex);
  }
  // Regions 3 to 7 come from growing 5 twice, and from joining 4 and 6.
  const BlobList states = {{0, -1, 5, 7}, {0, 0, 0, 7}, {0, -1, 4, 7}, {1, 2, 1, 7},
                           {0, -1, 6, 7}, {1, 4, 1, 7}, {1, 5, 3, 7}};
  const auto is_asked_for = [](const Claim& claim, const BlobList& listed) {
    if (listed.back()[0] != 1 || listed.back()[1] != 1) check_blobs(claim, listed);
  };
  EXPECT_TRUE(can_convince<4>({island_of(path), 2, kNone, 7}, is_asked_for, states));
}

// Lists the states of a planted solution, each with the side classes that really follow it.
class PlantedList {
 public:
  explicit PlantedList(const Planted& planted) : planted_(planted), limit_(planted.nodes.back().cost) {
    add_blob(planted.nodes.back(), 0);
    states.pop_back();
  }

  BlobList states;

 private:
  int add(int is_group, int from, int by, int cost, int turns) {
    states.push_back({is_group, from, by, limit_ - cost - turns});
    return static_cast<int>(states.size()) - 1;
  }

  int add_blob(const Planted::Node& node, int turns) {
    if (node.operands.empty()) return add(0, kNone, node.held[0], 0, turns);
    const auto add_grown = [&](int operand, int is_group) {
      const Planted::Node& part = planted_.nodes[operand];
      return add(is_group, add_blob(part, turns + 1), node.color, part.cost + 1, turns);
    };
    // Each operand is linked to an earlier one.
    int state = add_grown(node.operands[0], node.operands.size() > 1 ? 1 : 0);
    int cost = planted_.nodes[node.operands[0]].cost + 1;
    for (std::size_t i = 1; i < node.operands.size(); ++i) {
      const int side = add_grown(node.operands[i], 1);
      cost += planted_.nodes[node.operands[i]].cost + 1;
      state = add(cost < node.cost ? 1 : 0, state, side, cost, turns);
    }
    return state;
  }

  const Planted& planted_;
  int limit_;
};

TEST(Forgery, CannotLowerTheBudgetOfAPlantedSolution) {
  for (int seed = 0; seed < graphs_or(1200) && !HasFailure(); ++seed) {
    const Planted planted(seed, 4 + seed % 13);
    const Graph island = island_of(planted.graph);
    const Claim claim{island, std::ranges::max(island.color) + 1, kNone, planted.nodes.back().cost,
                      seed % 3 == 0 ? planted.nodes.back().color : kNone};
    for (BlobList states = PlantedList(planted).states; !states.empty(); states.pop_back()) {
      if (--states.back()[3] < 0) continue;
      ASSERT_EQ(rejection_by([&] { check_blobs(claim, states); }), "a budget is too low")
          << planted.graph << ", state " << states.size() - 1;
    }
  }
}

}  // namespace
}  // namespace minpaint::check
