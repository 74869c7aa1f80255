#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "minpaint/board.hpp"
#include "render/picture/paints.hpp"

namespace minpaint::render {

struct TerminalStyle {
  bool color = false;
  int width = 120;
  ScreenColors screen_colors;
};

/// Whether some name is too wide for a cell. Then boards are drawn in `symbols_for`, under a key.
bool needs_key(const std::vector<Color>& palette);

/// Draws a board, and what moves make of it, with the same label and paint for a color throughout.
class BoardPainter {
 public:
  BoardPainter(const Board& board, const std::vector<Move>& moves, const TerminalStyle& style);

  /// False if the board is too big for a drawing to help. Then there is nothing to draw.
  bool fits() const { return fits_; }
  /// With rulers, and brackets around the `marked` cells. Its colors are the first board's or the moves'.
  std::string draw(const Board& board, const std::vector<Move>& marked = {}) const;
  /// A line that explains labels, if they are not the colors' own names.
  std::string legend() const;
  /// The color's name: printable and, on a terminal, painted.
  std::string name(const Color& color) const;

 private:
  std::size_t position_of(const Color& color) const;
  std::string cell(const Board& board, Place place, bool is_marked) const;
  std::string painted(const std::string& text, std::size_t position) const;

  bool fits_ = false;
  std::vector<Color> palette_;
  std::vector<std::string> labels_;
  std::vector<std::string> paints_;  // Empty without color.
  bool abbreviated_ = false;
  std::size_t label_width_ = 1;
};

}  // namespace minpaint::render
