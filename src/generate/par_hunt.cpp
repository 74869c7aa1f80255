// Tries boards until one has the par. It steers by proved facts alone, never by how a search went, so the
// board that it ends on depends on neither the machine nor the solver.
#include "generate/par_hunt.hpp"

#include <algorithm>
#include <utility>

#include "generate/random_board.hpp"

namespace minpaint {
namespace {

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

void hunt_for_par(const GenerateOptions& options, int par, std::vector<int> colors,
                  rating::SolveSeries& series, Random& random, GenerateResult& result) {
  const int cells = options.rows * options.cols;
  // From below, where boards are quick to solve.
  Texture texture{.patches = std::clamp(par, static_cast<int>(colors.size()), cells),
                  .colors = std::move(colors)};
  while (true) {
    rating::SolveSeries::Question level = {random_board(options, texture, random, series.budget()),
                                           {options.target, options.origin}};
    ++result.boards_tried;
    if (const std::strong_ordering fewest = series.compare(level, par); std::is_neq(fewest)) {
      adjust_texture(texture, std::is_lt(fewest) ? 1 : -1, cells);
      continue;
    }
    if (options.picks_target && !options.target)
      result.target = target_at_par(series, level.board, options.origin, par);
    result.board = std::move(level.board);
    result.par = par;
    return;
  }
}

}  // namespace minpaint
