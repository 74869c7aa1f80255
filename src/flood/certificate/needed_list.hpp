#pragma once

#include <span>

#include "board/region_graph.hpp"
#include "flood/certificate/json_text.hpp"

namespace minpaint::search {

/// Throws `Stopped` if the checker would refuse this many states or sets of `island`.
void require_checkable(const RegionGraph& island, std::size_t items);

/// Needed sets, as a certificate lists them (docs/certificates.md). Regions and colors have the island's own
/// numbers.
class NeededList {
 public:
  NeededList(JsonText& text, const RegionGraph& island) : text_(text), island_(island) {}

  /// Lists a set, and returns its number. It holds the regions `added`, and for each color c, the earlier set
  /// `after[c]` with its neighbors of that color. `after` is empty at level 0; if it is short, its last
  /// number stands for the other colors too.
  int add(std::span<const int> after, std::span<const int> added);

 private:
  JsonText& text_;
  const RegionGraph& island_;
  int size_ = 0;
};

/// Lists the chain bound from `origin`, with one set for each paid move, and returns that bound.
int list_chain_bound(NeededList& list, const RegionGraph& island, int origin, int target, const Watch& watch);

}  // namespace minpaint::search
