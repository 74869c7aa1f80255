// The checker against the oracles and against planted solutions, with no help from the solver.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <map>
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
  Edges edges;
  for (const auto& [a, b] : given.edges) edges.push_back({a, b});
  return {given.colors, edges};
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

// Gives each claim the least limit at which it is false.
template <class Visit>
void for_each_false_chain_claim(int count, int most_vertices, Visit visit) {
  for_each_island(count, most_vertices, [&](const test_boards::Graph& graph, Claim claim, int seed) {
    if (seed % 5 > 1) claim.origin = seed % graph.size();
    claim.limit = graph.size();
    for (int origin = 0; origin < graph.size(); ++origin) {
      if (claim.origin != kNone && origin != claim.origin) continue;
      const auto fewest = test_boards::fewest_by_play(graph, claim.colors, origin);
      for (int color = 0; color < claim.colors; ++color) {
        if (claim.target == kNone || color == claim.target)
          claim.limit = std::min(claim.limit, fewest[color].value_or(claim.limit));
      }
    }
    visit(claim, seed);
  });
}

TEST(Forgery, ProvesJustWhatIsTrueUnderOneOrigin) {
  for_each_false_chain_claim(400, 12, [](Claim claim, int /*seed*/) {
    EXPECT_FALSE(can_convince<2>(claim, check_chains));
    EXPECT_FALSE(far_convinces(claim));
    --claim.limit;
    EXPECT_TRUE(can_convince<2>(claim, check_chains));
  });
}

struct ListedSet {
  std::vector<int> after;
  std::vector<int> added;
};

bool sets_convince(const Claim& claim, const std::vector<ListedSet>& sets) {
  Lists lists;
  for (const auto& [after, added] : sets) {
    for (const std::vector<int>& numbers : {after, added}) {
      lists.numbers.insert(lists.numbers.end(), numbers.begin(), numbers.end());
      lists.end_list();
    }
  }
  return rejection_by([&] { check_needed(claim, lists); }).empty();
}

// For each reach that play leads to, lists all that it misses, at the highest level that is true.
class EveryNeededSet {
 public:
  explicit EveryNeededSet(const Claim& claim) : claim_(claim) {
    for (int origin = 0; origin < claim.island.size(); ++origin) number_for(grown(1U << origin, kNone));
  }

  std::vector<ListedSet> sets;

 private:
  unsigned grown(unsigned reach, int color) const {
    unsigned more = reach;
    for (int region = 0; region < claim_.island.size(); ++region) {
      if ((reach >> region & 1) == 0 || (color != kNone && claim_.island.color[region] != color)) continue;
      for (const int beside : claim_.island.neighbors[region]) more |= 1U << beside;
    }
    return more;
  }

  std::vector<int> outside(unsigned reach) const {
    std::vector<int> regions;
    for (int region = 0; region < claim_.island.size(); ++region) {
      if ((reach >> region & 1) == 0) regions.push_back(region);
    }
    return regions;
  }

  // `kNone` if it needs no paid move.
  int number_for(unsigned reach) {
    if (numbers_.contains(reach)) return numbers_[reach];
    ListedSet set{.added = outside(reach)};
    if (set.added.empty()) return kNone;
    for (int color = 0; color < claim_.colors; ++color) {
      const bool is_left =
          std::ranges::any_of(set.added, [&](int v) { return claim_.island.color[v] == color; });
      if (!is_left && color != claim_.target && grown(reach, color) != reach)
        return numbers_[reach] = number_for(grown(reach, color));
    }
    // A color that gains nothing names the set of one that does.
    int gainful = 0;
    while (grown(reach, gainful) == reach) ++gainful;
    for (int color = 0; color < claim_.colors; ++color)
      set.after.push_back(number_for(grown(reach, grown(reach, color) == reach ? gainful : color)));
    if (std::ranges::count(set.after, kNone) > 0) set.after.clear();
    sets.push_back(set);
    return numbers_[reach] = static_cast<int>(sets.size()) - 1;
  }

  const Claim& claim_;
  std::map<unsigned, int> numbers_;
};

TEST(Forgery, OfNeededSetsProvesJustWhatIsTrue) {
  for_each_false_chain_claim(600, 14, [](Claim claim, int /*seed*/) {
    const std::vector<ListedSet> sets = EveryNeededSet(claim).sets;
    EXPECT_FALSE(sets_convince(claim, sets));
    --claim.limit;
    EXPECT_TRUE(sets_convince(claim, sets));
  });
}

// A forger keeps each new set that the checker lets stand. It is small, and goes on from recent ones.
TEST(Forgery, OfNeededSetsAtRandomProvesNothingFalse) {
  int true_claims_proved = 0;
  for_each_false_chain_claim(200, 12, [&](Claim claim, int seed) {
    Random random(seed);
    Claim trivial = claim;
    trivial.limit = 0;
    std::vector<ListedSet> sets;
    for (int round = 0; round < 60; ++round) {
      const int size = static_cast<int>(sets.size());
      ListedSet& set = sets.emplace_back();
      for (int left = size == 0 || random.below(3) == 0 ? 0 : 1 + random.below(claim.colors); left > 0;
           --left)
        set.after.push_back(size - 1 - random.below(std::min(size, 3)));
      for (int left = random.below(4); left > 0; --left)
        set.added.push_back(random.below(claim.island.size()));
      if (!sets_convince(trivial, sets)) sets.pop_back();
    }
    EXPECT_FALSE(sets_convince(claim, sets));
    --claim.limit;
    if (!sets_convince(claim, {}) && sets_convince(claim, sets)) ++true_claims_proved;
  });
  EXPECT_GE(true_claims_proved, 10);
}

TEST(Forgery, OfARowProvesJustWhatIsTrue) {
  Random random(5);
  for (int round = 0; round < graphs_or(400) && !HasFailure(); ++round) {
    // The vertices are numbered from somewhere in the middle.
    const int size = 3 + random.below(11);
    const int start = random.below(size);
    test_boards::Graph line;
    for (int vertex = 0; vertex < size; ++vertex) {
      line.colors.push_back(random.below(2 + round % 4));
      if (vertex != start || round % 3 == 0) line.edges.emplace_back(vertex, (vertex + 1) % size);
    }
    const test_boards::Graph graph = contracted(line);
    if (graph.size() < 2) continue;
    const Graph island = island_of(graph);
    const std::vector<int> fewest = test_boards::fewest_by_subsets(graph);
    const int colors = std::ranges::max(graph.colors) + 1;
    for (int target = kNone; target < colors; ++target) {
      Claim claim{island, colors, kNone, target == kNone ? std::ranges::min(fewest) : fewest[target], target};
      EXPECT_EQ(rejection_by([&] { check_row(claim); }), "the row takes fewer moves") << graph;
      --claim.limit;
      EXPECT_EQ(rejection_by([&] { check_row(claim); }), "") << graph;
    }
  }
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
