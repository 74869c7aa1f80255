// An island that is one line of regions needs no evidence: a table gives its bound.
//
// Lemma. Put each region in a **block** with the others that the same class is first to cover. A block has
// one color, and no two blocks **cross**: their regions do not come in the order a, b, a, b along the line.
// For a block lies in one component, which would have to hold a region of the other; and of the later block
// it holds none. That is so on a ring too, wherever it is cut. So a plan has at least as many classes as the
// fewest such blocks.
//
// On an open row, one more region of the target's color can be put in front, and in the last class's block.
// That class's component is the whole row, so it still crosses none.
#include <algorithm>
#include <cstdint>
#include <utility>

#include "claim.hpp"

namespace minpaint::check {
namespace {

constexpr int kLongestRow = 16'384;

// The colors along the line, from an end if it has one.
std::vector<int> colors_along(const Claim& claim) {
  const Graph& island = claim.island;
  std::vector<std::vector<int>> beside(island.size());
  int region = 0;
  for (int each = 0; each < island.size(); ++each) {
    for (const int other : island.neighbors[each]) {
      if (std::ranges::count(beside[each], other) == 0) beside[each].push_back(other);
      require(beside[each].size() <= 2, "the island is not a row");
    }
    if (beside[each].size() == 1) region = each;
  }
  std::vector<int> colors;
  if (beside[region].size() == 1 && claim.target != kNone) colors.push_back(claim.target);
  for (int before = kNone, left = island.size(); left > 0; --left) {
    colors.push_back(island.color[region]);
    const std::vector<int>& next = beside[region];
    region = std::exchange(before, region) == next.front() ? next.back() : next.front();
  }
  return colors;
}

// The first region is a block alone, or has a next one in its block; what lies between them keeps to itself.
int fewest_blocks(const std::vector<int>& colors) {
  const int size = static_cast<int>(colors.size());
  std::vector<std::vector<std::int16_t>> fewest(size + 1, {0});  // By the start of a stretch, and its length.
  for (int first = size - 1; first >= 0; --first) {
    std::vector<std::int16_t>& own = fewest[first];
    own.reserve(size - first + 1);
    for (const std::int16_t others : fewest[first + 1]) own.push_back(others + 1);
    for (int next = first + 1; next < size; ++next) {
      if (colors[next] != colors[first]) continue;
      const std::int16_t between = fewest[first + 1][next - first - 1];
      const std::int16_t* rest = fewest[next].data();
      std::int16_t* both = &own[next - first];
      for (int length = 1; length <= size - next; ++length)
        both[length] = std::min<std::int16_t>(both[length], between + rest[length]);
    }
  }
  return fewest[0][size];
}

}  // namespace

void check_row(const Claim& claim) {
  require(claim.island.size() <= kLongestRow, "the island has too many regions for this kind of evidence");
  require(fewest_blocks(colors_along(claim)) - 1 > claim.limit, "the row takes fewer moves");
}

}  // namespace minpaint::check
