#include "render/picture/board_drawing.hpp"

#include <algorithm>

#include "graphics/color_vector.hpp"
#include "text/reading_watch.hpp"

namespace minpaint::render {
namespace {

constexpr double kNumberedMark = 1.25;  // Times a plain one: about a cell, so that neighbors stay legible.

Rgb mixed(Rgb color, Rgb other, double part) {
  return to_rgb(to_vector(color) * (1 - part) + to_vector(other) * part);
}

}  // namespace

Lattice lattice_for(const Board& board, double length) {
  constexpr double kLeastInradius = 7;
  const Lattice unit = Lattice::regular(board.tiling(), {board.rows(), board.cols()});
  // Cells with less room inside get more than their part of the length.
  const double fitting = length / std::max(unit.size().x, unit.size().y) * 0.5 / unit.inradius();
  const double pitch =
      std::clamp(std::floor(fitting + 1e-6), std::round(kLeastInradius / unit.inradius()), length / 5);
  return Lattice::regular(board.tiling(), {board.rows(), board.cols()}, pitch);
}

std::size_t bytes_to_draw(const Board& board) {
  constexpr std::size_t kBytesPerCell = 700;
  constexpr double kBytesPerPixel = 6;
  const Point panel = lattice_for(board, 270).size() + Point{20, 100};  // With its margin and its labels.
  return kBytesPerCell * board.cells().size() + static_cast<std::size_t>(kBytesPerPixel * panel.x * panel.y);
}

// Each side between places of different kinds, once. Beyond the board the kind is 0.
template <class Kind>
std::vector<Segment> BoardDrawing::borders_between(Kind kind_of) const {
  std::vector<Segment> borders;
  for (std::size_t cell = 0; cell < board_.cells().size(); ++cell) {
    const Place place = board_.place_of(cell);
    const Polygon corners = lattice_.outline(place);
    for (std::size_t side = 0; side < corners.size(); ++side) {
      const Place step = definition_of(board_.tiling()).shape_at(place).sides[side].across;
      const Place across = {place.row + step.row, place.col + step.col};
      const std::size_t other = board_.contains(across) ? kind_of(board_.index_of(across)) : 0;
      if (kind_of(cell) > other) borders.push_back({corners[side], corners[(side + 1) % corners.size()]});
    }
  }
  return borders;
}

double BoardDrawing::symbol_size(const std::string& symbol) const {
  return 1.04 * inradius_ * std::min(1.0, 2.2 / static_cast<double>(symbol.size()));
}

void BoardDrawing::add_cells(const std::map<std::string, Paint>& paints) {
  ReadingWatch::step(board_.cells().size());
  std::map<ColorId, std::vector<Place>> by_color;
  for (std::size_t cell = 0; cell < board_.cells().size(); ++cell) {
    if (board_.cells()[cell] != kHole) by_color[board_.cells()[cell]].push_back(board_.place_of(cell));
  }
  std::vector<Figure> symbols;
  for (const auto& [color, places] : by_color) {
    const Paint& paint = paints.at(board_.palette()[color].name);
    Fill fill{{}, paint.fill};
    for (const Place place : places) {
      fill.polygons.push_back(lattice_.outline(place));
      const bool is_half = definition_of(board_.tiling()).is_cut(place, board_.rows());
      symbols.emplace_back(Text{paint.symbol, lattice_.center(place),
                                symbol_size(paint.symbol) * (is_half ? 0.8 : 1),
                                mixed(paint.fill, paint.ink, 0.7), true, "", true});
    }
    figures_.emplace_back(std::move(fill));
  }
  const auto color_of = [&](std::size_t cell) -> std::size_t {
    return board_.cells()[cell] == kHole ? 0 : board_.cells()[cell] + 1;
  };
  figures_.emplace_back(Lines{borders_between(color_of), kInk, 0.8});
  figures_.insert(figures_.end(), symbols.begin(), symbols.end());
}

// Two lines, so that one of them shows on any color.
void BoardDrawing::add_outline(const std::vector<bool>& chosen, Rgb color) {
  const std::vector<Segment> borders =
      borders_between([&](std::size_t cell) -> std::size_t { return chosen[cell] ? 1 : 0; });
  const double width = std::clamp(lattice_.x.pitch / 12, 1.6, 3.0);
  figures_.emplace_back(Lines{borders, kPaper, 2 * width});
  figures_.emplace_back(Lines{borders, color, width});
}

void BoardDrawing::add_mark(Place place, const Paint& paint, const std::string& sign) {
  const Point center = lattice_.center(place);
  const double scale = sign.empty() ? 1 : kNumberedMark;
  const double radius = scale * (0.3 * lattice_.x.pitch + 0.24 * inradius_);
  figures_.emplace_back(Disc{center, radius, kInk});
  figures_.emplace_back(Disc{center, radius * 0.88, kPaper});
  figures_.emplace_back(Disc{center, radius * 0.72, paint.fill});
  const std::string& text = sign.empty() ? paint.symbol : sign;
  figures_.emplace_back(
      Text{text, center, symbol_size(text) * scale * 0.85, paint.ink, true, "", sign.empty()});
}

}  // namespace minpaint::render
