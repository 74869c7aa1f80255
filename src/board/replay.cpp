#include "minpaint/replay.hpp"

#include "board/canvas.hpp"
#include "board/palette_builder.hpp"
#include "board/places.hpp"
#include "board/watched_replay.hpp"

namespace minpaint {
namespace {

std::optional<Place> origin_of(const Board& board, const std::vector<Move>& moves, const Origin& origin) {
  if (const auto* place = std::get_if<Place>(&origin)) {
    require_cell(board, *place, "the origin");
    return *place;
  }
  if (std::holds_alternative<BestOrigin>(origin) && !moves.empty()) return moves.front().place;
  return std::nullopt;
}

Canvas played(const Board& board, const std::vector<Move>& moves, const FloodOptions& options,
              PaletteBuilder& palette, Watch watch) {
  require_rule(options);
  const std::optional<Place> origin = origin_of(board, moves, options.origin);
  const auto cell_at = [&](Place place) { return static_cast<int>(board.index_of(place)); };
  Canvas canvas(board, std::move(watch));
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const auto& [place, color] = moves[i];
    const std::string subject = "move " + std::to_string(i + 1);
    require_cell(board, place, subject);
    require_color(color, "the color of " + subject);
    if (options.only_target && color != options.target)
      throw InputError(subject + " does not paint the target, as every click must under this rule");
    if (origin && !canvas.same_region(cell_at(place), cell_at(*origin))) {
      throw InputError(subject + " (" + describe(board, place) + ") is not on the region of the origin (" +
                       describe(board, *origin) + ")");
    }
    canvas.fill(cell_at(place), palette.id_of(color));
  }
  return canvas;
}

bool is_one_color(Canvas& canvas, int cells, ColorId goal) {
  for (int cell = 0; cell < cells; ++cell) {
    const ColorId color = canvas.color_at(cell);
    if (goal == kHole) goal = color;
    if (color != goal && color != kHole) return false;
  }
  return true;
}

}  // namespace

bool solves(const Board& board, const std::vector<Move>& moves, const FloodOptions& options, Watch watch) {
  PaletteBuilder palette(board.palette());
  Canvas canvas = played(board, moves, options, palette, std::move(watch));
  return is_one_color(canvas, static_cast<int>(board.cells().size()),
                      options.target ? palette.id_of(*options.target) : kHole);
}

ReplayResult replay(const Board& board, const std::vector<Move>& moves, const FloodOptions& options) {
  PaletteBuilder palette(board.palette());
  Canvas canvas = played(board, moves, options, palette, {});
  const int size = static_cast<int>(board.cells().size());
  const bool solved = is_one_color(canvas, size, options.target ? palette.id_of(*options.target) : kHole);
  Cells cells;
  cells.reserve(size);
  for (int cell = 0; cell < size; ++cell) cells.push_back(canvas.color_at(cell));
  return {board.repainted(std::move(palette).take(), std::move(cells)), solved};
}

}  // namespace minpaint
