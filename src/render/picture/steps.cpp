#include "render/picture/steps.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "board/adjacency.hpp"
#include "board/palette_builder.hpp"
#include "board/places.hpp"
#include "board/region_graph.hpp"
#include "graphics/lattice.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::render {
namespace {

constexpr int kLongestSide = 200;
constexpr std::size_t kMostCellsInAll = 150'000;
constexpr std::size_t kMostSteps = 500;

std::vector<bool> region_at(const Board& board, Place place) {
  const std::vector<int> regions = find_regions(board).of_cell;
  std::vector<bool> inside(regions.size());
  for (std::size_t cell = 0; cell < regions.size(); ++cell)
    inside[cell] = regions[cell] == regions[board.index_of(place)];
  return inside;
}

// Peels the region from its rim inward, and returns the last layer.
std::vector<int> deepest_layer(const Board& board, std::vector<bool> left) {
  const Adjacency adjacency(board);
  const auto sides = std::ssize(definition_of(board.tiling()).shapes.front().sides);
  std::vector<int> layer;
  for (int cell = 0; cell < std::ssize(left); ++cell) {
    int inner = 0;
    adjacency.for_each_neighbor(cell, [&](int other) { inner += left[other] ? 1 : 0; });
    if (left[cell] && inner < sides) layer.push_back(cell);
  }
  for (const int cell : layer) left[cell] = false;
  while (true) {
    std::vector<int> next;
    for (const int cell : layer) {
      adjacency.for_each_neighbor(cell, [&](int other) {
        if (left[other]) next.push_back(other);
        left[other] = false;
      });
    }
    if (next.empty()) return layer;
    layer = std::move(next);
  }
}

// Of equally deep cells, the one nearest their middle; and no cut one, if there is a whole one.
Place deepest_cell(const Board& board, const std::vector<bool>& region) {
  const std::vector<int> cells = deepest_layer(board, region);
  const auto point = [&](int cell) {
    return Point{1.0 * board.place_of(cell).col, 1.0 * board.place_of(cell).row};
  };
  Point middle;
  for (const int cell : cells) middle = middle + point(cell) * (1.0 / static_cast<double>(cells.size()));
  return board.place_of(std::ranges::min(cells, {}, [&](int cell) {
    const bool is_half = definition_of(board.tiling()).is_cut(board.place_of(cell), board.rows());
    return std::pair(is_half, std::hypot(point(cell).x - middle.x, point(cell).y - middle.y));
  }));
}

std::optional<Place> first_cell_in(const Board& board, const Color& color) {
  const std::optional<ColorId> id = board.find_color(color);
  for (std::size_t cell = 0; cell < board.cells().size(); ++cell) {
    if (board.cells()[cell] == id) return board.place_of(cell);
  }
  return std::nullopt;
}

// Gives the last step its work, and adds a step for the board that this leaves.
void advance(std::vector<Step>& steps, const Color& color, std::vector<Place> marks,
             std::vector<bool> changing) {
  Step& step = steps.back();
  PaletteBuilder palette(step.board.palette());
  const ColorId id = palette.id_of(color);
  Cells cells;
  for (std::size_t cell = 0; cell < changing.size(); ++cell)
    cells.push_back(changing[cell] ? id : step.board.cells()[cell]);
  step.color = color;
  step.marks = std::move(marks);
  step.changing = std::move(changing);
  steps.push_back({step.board.repainted(std::move(palette).take(), std::move(cells))});
}

}  // namespace

void require_drawable(const Board& board, std::size_t steps) {
  if (board.tiling() == Tiling::graph) fail("a graph has no picture: only grids can be drawn");
  if (std::max(board.rows(), board.cols()) > kLongestSide)
    fail("a {0}x{1} board is too large to draw: the limit is {2}x{2}", board.rows(), board.cols(),
         kLongestSide);
  const std::size_t most = std::min(kMostSteps, kMostCellsInAll / board.cells().size());
  if (steps > most)
    fail("{} steps are too many to draw: the limit for this board is {}", steps - 1, most - 1);
}

std::vector<Step> flood_steps(const Board& board, const std::vector<Move>& moves, Click click) {
  require_drawable(board, moves.size() + 1);
  std::vector<Step> steps{{board}};
  for (const auto& [place, color] : moves) {
    require_cell(board, place, "a move");
    const std::vector<bool> region = region_at(steps.back().board, place);
    const std::optional<Place> mark =
        click == Click::region ? deepest_cell(board, region) : first_cell_in(steps.back().board, color);
    advance(steps, color, mark ? std::vector{*mark} : std::vector<Place>(), region);
  }
  return steps;
}

std::vector<Step> stencil_steps(const Board& board, const std::vector<Move>& edits) {
  PaletteBuilder colors;
  for (const Move& edit : edits) colors.id_of(edit.color);
  require_drawable(board, colors.colors().size() + 1);
  std::vector<Step> steps{{board}};
  for (const Color& color : colors.colors()) {
    std::vector<Place> marks;
    std::vector<bool> changing(board.cells().size());
    for (const Move& edit : edits) {
      if (edit.color != color) continue;
      require_cell(board, edit.place, "an edit");
      marks.push_back(edit.place);
      changing[board.index_of(edit.place)] = true;
    }
    advance(steps, color, std::move(marks), std::move(changing));
  }
  return steps;
}

}  // namespace minpaint::render
