#include "rating/level_chains.hpp"

#include <utility>

#include "flood/center.hpp"
#include "flood/chain/chain_search.hpp"

namespace minpaint::rating {

std::unique_ptr<LevelChains> LevelChains::of(search::Context& context, const RegionGraph& level, int target,
                                             int origin) {
  if (level.size() < 2 || level.size() > search::kMostChainRegions) return nullptr;
  std::vector<search::Island> islands = search::split_into_islands(level);
  if (islands.size() > 1) return nullptr;  // A single one keeps the numbers of the level's regions.
  if (origin == search::kNone) {
    search::CenterFinder centers(level, target);
    for (int probe = 0; probe < 2 && !centers.done(); ++probe) centers.probe({});
    origin = centers.center();
  }
  return std::make_unique<LevelChains>(context, std::move(islands.front()), target, origin);
}

LevelChains::LevelChains(search::Context& context, search::Island island, int target, int center)
    : island_(std::move(island)),
      target_(target),
      prover_(context, island_.graph, island_.own_color(target), center) {}

std::optional<std::vector<int>> LevelChains::finish(std::span<const int> held, int limit) {
  const bool lacks_target = target_ != search::kNone && island_.own_color(target_) == search::kNone;
  const std::optional<search::RegionMoves> clicks = prover_.finish(held, limit - (lacks_target ? 1 : 0));
  if (!clicks) return std::nullopt;
  std::vector<int> colors;
  for (const search::RegionMove click : *clicks) colors.push_back(island_.board_color[click.color]);
  if (lacks_target) colors.push_back(target_);
  return colors;
}

}  // namespace minpaint::rating
