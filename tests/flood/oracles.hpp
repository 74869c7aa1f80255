// Two plain solvers that share nothing with the library, nor with each other.
#pragma once

#include <optional>
#include <vector>

#include "flood/graphs.hpp"

namespace minpaint::test_boards {

/// Colors are below this, which leaves room for a target that no vertex has.
inline constexpr int kOracleColors = 8;

/// Tries every sequence of clicks under the real rule, on `origin` alone if there is one, and to each of
/// `colors`. Returns the fewest that end in each of those, or nothing for a color that cannot be had.
std::vector<std::optional<int>> fewest_by_play(const Graph& graph, int colors,
                                               std::optional<int> origin = {});

/// The free rule's optimum for each final color, on a connected graph of up to 30 vertices, by a
/// recurrence: a connected set is split in two that each end in the color, or is made one color and turned.
std::vector<int> fewest_by_subsets(const Graph& graph);

}  // namespace minpaint::test_boards
