#include "render/picture/contact_sheet.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "render/picture/board_drawing.hpp"
#include "render/picture/page.hpp"
#include "render/picture/steps.hpp"
#include "text/diagnostic.hpp"
#include "text/strings.hpp"

namespace minpaint::render {
namespace {

constexpr double kBoardLength = 224;
constexpr double kLeastWidth = 1300;
constexpr std::size_t kMostTiles = 300;
constexpr std::size_t kShortestGroup = 3;
constexpr std::size_t kLongestGroup = 12;
constexpr double kMostArea = 30e6;

std::string remark_after(const Tile& tile) {
  return tile.remark.empty() ? "" : ", " + tile.remark;
}

// Boards with the same colors then show them alike, in whatever order they have them.
Paints paints_by_name(const Tile& tile) {
  std::vector<Color> palette = tile.board.palette();
  std::ranges::sort(palette, {}, [](const Color& color) { return std::pair(color.name.size(), color.name); });
  return paints_for(palette, tile.screen_colors);
}

}  // namespace

void ContactSheet::add(Tile tile) {
  require_drawable(tile.board);
  const Point own = lattice_for(tile.board, kBoardLength).size();
  const Point largest = {std::max(largest_.x, own.x), std::max(largest_.y, own.y)};
  if (size() == kMostTiles || largest.x * largest.y * static_cast<double>(size() + 1) > kMostArea)
    fail("the sheet has no room for more boards");
  const std::size_t each = std::max(bytes_of_each_, bytes_to_draw(tile.board));
  if (bytes_ / each <= size()) fail("the memory limit leaves no room for more boards");
  bytes_of_each_ = each;
  largest_ = largest;
  tiles_.push_back(std::move(tile));
}

Drawing ContactSheet::draw() const {
  if (tiles_.empty()) fail("there is no board to draw");
  Point panel = largest_ + Point{0, kLineHeight};
  for (const Tile& tile : tiles_)
    panel.x = std::max(panel.x, width_of(shortened(tile.name) + remark_after(tile)));
  const double square = std::sqrt(panel.x * panel.y * static_cast<double>(size()));
  panel = {std::ceil(panel.x), std::ceil(panel.y)};
  const bool is_row = group_ >= kShortestGroup && group_ <= kLongestGroup && size() % group_ == 0;
  const PanelGrid grid(
      size(), panel,
      is_row ? (panel.x + kMargin) * static_cast<double>(group_) + 1 : std::max(kLeastWidth, square));
  Page page({counted(size(), "board")}, grid.size());
  for (std::size_t i = 0; const Tile& tile : tiles_) {
    const Point top_left = page.top_left + grid.offset(i++);
    page.drawing.figures.emplace_back(Text{.text = shortened(tile.name) + remark_after(tile),
                                           .anchor = top_left + Point{0, kLineHeight / 2},
                                           .fallback = tile.remark});
    const Lattice lattice = moved(lattice_for(tile.board, kBoardLength), top_left + Point{0, kLineHeight});
    BoardDrawing(page.drawing, tile.board, lattice).add_cells(paints_by_name(tile));
  }
  return std::move(page.drawing);
}

}  // namespace minpaint::render
