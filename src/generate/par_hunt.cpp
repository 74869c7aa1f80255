// Tries boards until one has the par. It steers by proved facts alone, never by how a search went, so the
// board that it ends on depends on neither the machine nor the solver.
#include "generate/par_hunt.hpp"

#include <algorithm>
#include <utility>

#include "generate/random_board.hpp"

namespace minpaint {
namespace {

constexpr int kPatchesOfTrap = 16;

// A harder board has more patches, and once every cell is a patch, more contrast.
void adjust_texture(Texture& texture, int harder, int cells) {
  if (texture.patches == cells && (harder > 0 || texture.contrast_percent > 0)) {
    texture.contrast_percent = std::clamp(texture.contrast_percent + harder * 10, 0, 100);
    return;
  }
  const int fewest_patches = static_cast<int>(texture.colors.size());
  const int step = texture.patches / 8 + 1;
  texture.patches += std::clamp(harder * step, fewest_patches - texture.patches, cells - texture.patches);
}

// The first color that `par` moves can end in, on a board that needs that many.
Color target_at_par(rating::SolveSeries& series, const Board& board, const Origin& origin, int par) {
  return *std::find_if(board.palette().begin(), board.palette().end() - 1,
                       [&](const Color& color) { return series.is_within({board, {color, origin}}, par); });
}

}  // namespace

void hunt_for_par(const GenerateOptions& options, std::vector<int> colors, rating::SolveSeries& series,
                  Random& random, GenerateResult& result) {
  const int cells = options.rows * options.cols;
  // From below, where boards are quick to solve.
  Texture texture{
      .patches = std::clamp(options.par.value_or(kPatchesOfTrap), static_cast<int>(colors.size()), cells),
      .colors = std::move(colors)};
  while (true) {
    rating::SolveSeries::Question level = {random_board(options, texture, random, series.budget()),
                                           {options.target, options.origin}};
    ++result.boards_tried;
    const bool picks_target = options.picks_target && !options.target;
    if (picks_target && options.trap) level.rule.target = random.pick(level.board.palette());
    const int par = options.par ? *options.par : series.fewest(level).value_or(0);
    if (const auto fewest = options.par ? series.compare(level, par) : std::strong_ordering::equal;
        std::is_neq(fewest)) {
      adjust_texture(texture, std::is_lt(fewest) ? 1 : -1, cells);
      continue;
    }
    if (options.trap && series.is_within({level.board, {level.rule.target, BestOrigin{}}}, par)) {
      // Traps are commoner among more regions.
      if (random.one_in(2) && texture.patches < cells) adjust_texture(texture, 1, cells);
      continue;
    }
    result.target = picks_target && !options.trap ? target_at_par(series, level.board, options.origin, par)
                                                  : level.rule.target;
    result.board = std::move(level.board);
    result.par = par;
    return;
  }
}

}  // namespace minpaint
