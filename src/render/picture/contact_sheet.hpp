#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "minpaint/board.hpp"
#include "render/picture/drawing.hpp"

namespace minpaint::render {

/// A board, under its name and a few words such as its par.
struct Tile {
  Board board;
  std::string name;
  std::string remark;
  ScreenColors screen_colors;
};

/// The boards of a batch side by side.
class ContactSheet {
 public:
  /// It is full once it would take more than `bytes` to draw. Boards that come in groups get a row for each
  /// group, if that is not too long or short.
  explicit ContactSheet(std::size_t bytes = SIZE_MAX, std::size_t group = 1) : bytes_(bytes), group_(group) {}

  /// Throws `InputError` if the board cannot be drawn, or the sheet is full.
  void add(Tile tile);
  std::size_t size() const { return tiles_.size(); }
  /// Throws `InputError` if it has no board.
  Drawing draw() const;

 private:
  std::size_t bytes_;
  std::size_t group_;
  std::size_t bytes_of_each_ = 0;
  std::vector<Tile> tiles_;
  Point largest_;  // Of the boards as they are drawn.
};

}  // namespace minpaint::render
