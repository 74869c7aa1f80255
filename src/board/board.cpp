#include "minpaint/board.hpp"

#include <algorithm>
#include <limits>

#include "board/palette_builder.hpp"
#include "board/places.hpp"
#include "board/region_graph.hpp"

namespace minpaint {
namespace {

constexpr std::size_t kMostCells = std::numeric_limits<int>::max();

// One more than the highest palette position in use; 0 if all cells are holes.
std::size_t colors_needed(const Cells& cells) {
  return cells.visit([]<class Id>(std::span<const Id> ids) -> std::size_t {
    Id most = 0;
    for (const Id id : ids) most = std::max(most, static_cast<Id>(id + 1));  // a hole wraps to 0
    return most;
  });
}

void require_distinct(const std::vector<Color>& palette) {
  PaletteBuilder seen;
  for (ColorId id = 0; const Color& color : palette) {
    if (color.name.empty()) throw InputError("a color has an empty name");
    if (color.name == ".") throw InputError("\".\" is a hole, and cannot be a color");
    if (seen.id_of(color) != id++) throw InputError("the palette has \"" + color.name + "\" twice");
  }
}

template <class Row>
Board board_of(const std::vector<Row>& rows, Tiling tiling) {
  PaletteBuilder palette;
  Cells cells;
  const std::size_t width = rows.empty() ? 0 : rows.front().size();
  for (std::size_t r = 0; r < rows.size(); ++r) {
    if (rows[r].size() != width) {
      throw InputError("row " + std::to_string(r) + " has " + std::to_string(rows[r].size()) +
                       " cells, but row 0 has " + std::to_string(width));
    }
    for (const auto& cell : rows[r]) {
      const Color& color = cell;
      cells.push_back(color.name == "." ? kHole : palette.id_of(color));
    }
  }
  return {static_cast<int>(rows.size()), static_cast<int>(width), std::move(palette).take(), std::move(cells),
          tiling};
}

}  // namespace

Board::Board(int rows, int cols, std::vector<Color> palette, Cells cells, Tiling tiling)
    : rows_(rows), cols_(cols), tiling_(tiling), palette_(std::move(palette)), cells_(std::move(cells)) {
  if (rows <= 0 || cols <= 0) throw InputError("the board is empty");
  if (cells_.size() != static_cast<std::size_t>(rows) * cols) {
    throw InputError(std::to_string(cells_.size()) + " cells do not fill " + std::to_string(rows) + "x" +
                     std::to_string(cols));
  }
  if (cells_.size() > kMostCells)
    throw InputError("the board has over " + std::to_string(kMostCells) + " cells");
  if (tiling == Tiling::graph && rows != 1) throw InputError("a graph's vertices must form one row");
  const std::size_t needed = colors_needed(cells_);
  if (needed == 0) throw InputError("the board is empty: it has only holes");
  if (needed > palette_.size()) throw InputError("a cell's color is not in the palette");
  require_distinct(palette_);
}

Board Board::from_grid(const std::vector<std::vector<Color>>& grid, Tiling tiling) {
  return board_of(grid, tiling);
}

Board Board::from_rows(const std::vector<std::string>& rows, Tiling tiling) {
  for (std::size_t r = 0; r < rows.size(); ++r) {
    if (std::ranges::any_of(rows[r], [](unsigned char c) { return c > 0x7F; }))
      throw InputError("row " + std::to_string(r) + " is not ASCII: use Board::from_grid");
  }
  return board_of(rows, tiling);
}

Board Board::from_graph(const std::vector<Color>& colors, std::vector<Edge> edges) {
  Board board = from_grid({colors}, Tiling::graph);
  for (std::size_t i = 0; i < edges.size(); ++i) {
    for (const int vertex : {edges[i].first, edges[i].second}) {
      if (board.contains({0, vertex})) continue;
      throw InputError("edge " + std::to_string(i) + " names vertex " + std::to_string(vertex) +
                       ", but the vertices run from 0 to " + std::to_string(board.cols() - 1));
    }
  }
  board.edges_ = std::move(edges);
  return board;
}

Board Board::from_named_graph(const std::vector<Color>& colors, std::vector<Edge> edges,
                              std::vector<std::string> names) {
  if (names.size() != colors.size()) throw InputError("a graph needs one name for each vertex");
  Board board = from_graph(colors, std::move(edges));
  board.vertex_names_ = std::move(names);
  return board;
}

Board Board::repainted(std::vector<Color> palette, Cells cells) const {
  Board board(rows_, cols_, std::move(palette), std::move(cells), tiling_);
  board.edges_ = edges_;
  board.vertex_names_ = vertex_names_;
  return board;
}

std::vector<Place> Board::region_at(Place place) const {
  require_cell(*this, place, "the place");
  const std::vector<int> regions = find_regions(*this).of_cell;
  std::vector<Place> places;
  for (std::size_t cell = 0; cell < regions.size(); ++cell) {
    if (regions[cell] == regions[index_of(place)]) places.push_back(place_of(cell));
  }
  return places;
}

std::optional<ColorId> Board::find_color(const Color& color) const {
  const auto found = std::ranges::find(palette_, color);
  if (found == palette_.end()) return std::nullopt;
  return static_cast<ColorId>(found - palette_.begin());
}

}  // namespace minpaint
