#pragma once

#include "flood/blob/state_list.hpp"
#include "flood/engine/bits.hpp"
#include "flood/engine/context.hpp"
#include "flood/problem.hpp"
#include "flood/spine/spine_bound.hpp"

namespace minpaint::search {

/// The largest island that the blob search takes.
inline constexpr int kMostBlobRegions = 1024;

/// Whether an island is so long for its size that it has few blobs of each cost, and bounds drop few of them.
constexpr bool is_thin(int regions, int diameter) {
  return 2 * regions < 7 * diameter;
}

/// On an island of up to this many regions, a search takes less time than the tables for its bounds, or a
/// beam.
inline constexpr int kMostTinyRegions = 16;

/// Whether a cover would take longer than the states that it saves. With more colors than a word has bits,
/// one of them is nearly always easy to end.
inline bool skips_covers(const Techniques& techniques, int regions, int colors, int diameter) {
  return colors > kWordBits ||
         (techniques.no_covers_when_thin && (regions <= kMostTinyRegions || is_thin(regions, diameter)));
}

/// Searches the solutions under the free rule. The island has at least two regions.
/// Any `kept` takes the states that it keeps.
Attempt search_blobs(Context& context, const RegionGraph& island, int target, SearchRange range,
                     const SpineBound* spine = nullptr, StateList* kept = nullptr);

}  // namespace minpaint::search
