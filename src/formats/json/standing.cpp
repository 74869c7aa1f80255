// Which of the lists in a text are boards. Where it marks its examples, only those are: a solution's own
// tables are not. Without a name such as "grid" to say so, a board is known by its looks.
#include <algorithm>

#include "formats/cell_kinds.hpp"
#include "formats/json/levels.hpp"

namespace minpaint::formats {
namespace {

Level::Standing standing_by_looks(const Level& level) {
  using enum Level::Standing;
  const Value grid = level.grid();
  if (level.fault) return scrap;
  try {
    const Board board = grid_in(level, {});
    if (std::min(board.rows(), board.cols()) == 1) return level.keys[Meaning::target] ? possible : scrap;
    // On a board the colors repeat. Three on four cells are the most.
    const std::size_t colors = board.palette().size();
    if (colors > 1 && 3 * colors <= 2 * board.cells().size() + 1) return likely;
    const auto is_cell = [](const Color& color) {
      return color.is_number || (is_one_cell(color.name) && has_substance(color.name));
    };
    const bool has_string_rows = !has_rows(grid) && !board.palette().front().is_number;
    return !has_string_rows && std::ranges::all_of(board.palette(), is_cell) ? possible : scrap;
  } catch (const InputError&) {
    const Value first = has_rows(grid) ? grid.begin() : grid;
    return grid.size() > 1 && first.size() > 0 && is_one_cell(first.begin().text()) ? possible : scrap;
  }
}

}  // namespace

void keep_boards(std::vector<Level>& levels) {
  using enum Level::Standing;
  if (levels.empty()) return;
  for (Level& level : levels) {
    if (level.standing == unjudged) level.standing = standing_by_looks(level);
  }
  const auto best = std::ranges::max_element(levels, {}, &Level::standing);
  const Level::Standing highest = best->standing;
  // After a problem's examples come its explanations, which have grids of their own.
  const auto end = highest == example && best->is_as_written ? best : levels.end();
  const auto other = std::find_if(levels.begin(), end, [&](const Level& level) {
    return level.standing > scrap && level.standing < highest;
  });
  if (other != end)
    best->notes.push_back(coded("set-aside",
                                highest == example ? "this grid was left out: it is not one of the examples"
                                                   : "a grid that is unlike a board was left out",
                                other->line));
  std::erase_if(levels, [&](const Level& level) { return level.standing < highest; });
}

}  // namespace minpaint::formats
