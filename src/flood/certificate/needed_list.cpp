#include "flood/certificate/needed_list.hpp"

#include <cstdint>
#include <vector>

#include "flood/chain/flooder.hpp"

namespace minpaint::search {

void require_checkable(const RegionGraph& island, std::size_t items) {
  constexpr std::uint64_t kMostItemsTimesRegions = std::uint64_t{1} << 32;
  if (items > kMostItemsTimesRegions / island.size()) throw Stopped{Stop::size};
}

int NeededList::add(std::span<const int> after, std::span<const int> added) {
  require_checkable(island_, size_ + 1 + island_.colors);
  while (after.size() > 1 && after.back() == after[after.size() - 2]) after = after.first(after.size() - 1);
  text_.put(size_ == 0 ? "[" : ",[");
  text_.put_numbers(after.data(), after.size());
  text_.put(",");
  text_.put_numbers(added.data(), added.size());
  text_.put("]");
  return size_++;
}

// Going back from the last paid move, each set is the one before with all its neighbors, and so is out of
// reach one move earlier. The last region that is reached of each color keeps it closed: while a neighbor of
// that color is out of reach, so is that region.
int list_chain_bound(NeededList& list, const RegionGraph& island, int origin, int target,
                     const Watch& watch) {
  Flooder flooder(island, origin, target, watch);
  std::vector<std::size_t> reached_before;  // Each paid move.
  for (; !flooder.reaches_all(); flooder.take_whole_rim()) reached_before.push_back(flooder.reached().size());
  std::vector<bool> has_color(island.colors);
  std::vector<int> after;
  std::size_t place = island.size();
  for (std::size_t move = reached_before.size(); move-- > 0;) {
    std::vector<int> added;
    while (place > reached_before[move]) {
      const int region = flooder.reached()[--place];
      if (!has_color[island.color[region]]) added.push_back(region);
      has_color[island.color[region]] = true;
    }
    after = {list.add(after, added)};
  }
  return finishing_moves(island, origin, target) + static_cast<int>(reached_before.size());
}

}  // namespace minpaint::search
