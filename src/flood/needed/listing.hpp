#pragma once

#include <span>

#include "flood/certificate/needed_list.hpp"
#include "flood/chain/reach_graph.hpp"
#include "flood/needed/needed_sets.hpp"

namespace minpaint::search {

/// Lists `sets` and all that they were made from, each after its parts.
void list_sets(Budget& budget, const ReachGraph& island, std::span<const NeededSet> sets, NeededList& list);

}  // namespace minpaint::search
