#include "render/terminal/board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "board/palette_builder.hpp"
#include "board/tilings.hpp"
#include "render/terminal/colors.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::render {
namespace {

constexpr int kMostRows = 40;
constexpr int kMostCols = 99;
constexpr std::size_t kRulerWidth = 4;
constexpr std::size_t kWidestName = 3;

std::string padded(const std::string& text, std::size_t width) {
  return std::string(width - std::min(width, display_width(text)), ' ') + text;
}

// With the brackets. Where rows are shifted by half a cell, it is even.
std::size_t cell_width(const Board& board, std::size_t label_width) {
  const TilingDefinition& tiling = definition_of(board.tiling());
  const std::size_t width = label_width + 2 + tiling.shapes[0].before.size() + tiling.shapes[0].after.size();
  return tiling.overhang_x > 0 ? width + width % 2 : width;
}

std::size_t indent_of(const Board& board, int row, std::size_t label_width) {
  const auto sides = definition_of(board.tiling()).shape_at({row, 0}).sides;
  const double left = std::ranges::min(sides, {}, &CellSide::x).x;
  return static_cast<std::size_t>(left * static_cast<double>(cell_width(board, label_width)));
}

}  // namespace

bool needs_key(const std::vector<Color>& palette) {
  return std::ranges::any_of(palette, [](const Color& color) {
    return trim(color.name).empty() ||
           (!color.is_number && display_width(printable(color.name)) > kWidestName);
  });
}

BoardPainter::BoardPainter(const Board& board, const std::vector<Move>& moves, const TerminalStyle& style) {
  // A ruler has no room for the names of vertices.
  if (board.rows() > kMostRows || board.cols() > kMostCols || !board.vertex_names().empty()) return;
  PaletteBuilder palette(board.palette());
  for (const Move& move : moves) palette.id_of(move.color);
  if (palette.colors().size() > std::size_t{kMostRows} * kMostCols) return;
  palette_ = std::move(palette).take();
  abbreviated_ = needs_key(palette_);
  for (const Color& color : palette_) labels_.push_back(printable(color.name));
  if (abbreviated_) labels_ = symbols_for(palette_);
  for (const std::string& label : labels_) label_width_ = std::max(label_width_, display_width(label));
  if (style.color) paints_ = terminal_paints(palette_, style.screen_colors);
  fits_ = std::cmp_less_equal(
      kRulerWidth + indent_of(board, 1, label_width_) + board.cols() * cell_width(board, label_width_),
      style.width);
}

std::string BoardPainter::draw(const Board& board, const std::vector<Move>& marked) const {
  if (!fits_) return {};
  std::vector<bool> is_marked(board.cells().size());
  for (const Move& move : marked) is_marked[board.index_of(move.place)] = true;
  std::string text;
  const auto add_line = [&](const std::string& line) {
    text.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
  };
  std::string ruler(kRulerWidth, ' ');
  for (int col = 0; col < board.cols(); ++col)
    ruler += fmt::format("{:>{}} ", col, cell_width(board, label_width_) - 1);
  add_line(ruler);
  for (int row = 0; row < board.rows(); ++row) {
    std::string line = padded(board.tiling() == Tiling::graph ? "" : fmt::format("{} ", row), kRulerWidth);
    line.append(indent_of(board, row, label_width_), ' ');
    for (int col = 0; col < board.cols(); ++col)
      line += cell(board, {row, col}, is_marked[board.index_of({row, col})]);
    add_line(line);
  }
  return text;
}

std::string BoardPainter::legend() const {
  if (!fits_ || !abbreviated_) return {};
  std::string text;
  for (std::size_t i = 0; i < palette_.size(); ++i)
    text += fmt::format("{}{} is {}", i > 0 ? ", " : "Key: ", labels_[i], name(palette_[i]));
  return text + ".\n";
}

std::string BoardPainter::name(const Color& color) const {
  return painted(printable(color.name), position_of(color));
}

std::size_t BoardPainter::position_of(const Color& color) const {
  return std::ranges::find(palette_, color) - palette_.begin();
}

std::string BoardPainter::cell(const Board& board, Place place, bool is_marked) const {
  const ColorId id = board.at(place);
  if (id == kHole) return padded(". ", cell_width(board, label_width_));
  const std::size_t position = position_of(board.palette()[id]);
  const CellShape& shape = definition_of(board.tiling()).shape_at(place);
  const std::string label =
      fmt::format("{}{}{}", shape.before, padded(labels_.at(position), label_width_), shape.after);
  return painted(padded(is_marked ? "[" + label + "]" : " " + label + " ", cell_width(board, label_width_)),
                 position);
}

std::string BoardPainter::painted(const std::string& text, std::size_t position) const {
  return position < paints_.size() ? paints_[position] + text + "\x1b[0m" : text;
}

}  // namespace minpaint::render
