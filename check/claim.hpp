// A **plan** for a connected set of regions is a sequence of **classes** that cover it. A class is a set of
// regions of one color, and lies in one component of the union of the classes so far. Classes may overlap.
// The plan ends in the color of its last class, which may be empty, and costs one less than it has classes. A
// **chain** is a plan in which that union is always connected; its first class is its origin.
//
// Lemma. If k moves make an island one color, a plan of cost at most k ends in that color; and if they are
// all on one cell, a chain from there.
//
// Keep a plan for each patch of one color that has been clicked, ending in that color, with costs that add up
// to at most the moves so far. A region that is clicked for the first time has a class of itself, at cost 0.
// A click to d joins its patch to some unclicked d-regions, and some clicked d-patches. Put their plans one
// after another, but for the last classes of the d-patches, which make one new last class with the unclicked
// regions. That costs one more than the plans did together.
#pragma once

#include <array>
#include <vector>

#include "graph.hpp"

namespace minpaint::check {

/// "No plan for this island costs `limit` or less"; under one origin, "no chain".
struct Claim {
  const Graph& island;  ///< Of two or more regions.
  int colors;
  int origin;  ///< Of the chain, or `kNone` for any.
  int limit;
  int target = kNone;  ///< The color that the plan ends in, or `kNone` for any.
};

/// Rejects more states or sets than the checker has room for.
void require_few(const Claim& claim, std::size_t states);

/// Each rejects evidence that does not prove its claim. docs/certificates.md says what the numbers mean.
void check_far(const Claim& claim, const std::vector<int>& far);
void check_row(const Claim& claim);
void check_needed(const Claim& claim, const Lists& listed);
void check_chains(const Claim& claim, const std::vector<std::array<int, 2>>& states);
void check_blobs(const Claim& claim, const std::vector<std::array<int, 4>>& states);

}  // namespace minpaint::check
