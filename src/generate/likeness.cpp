#include "generate/likeness.hpp"

#include <algorithm>
#include <vector>

#include "board/places.hpp"
#include "generate/motions.hpp"

namespace minpaint {
namespace {

// Colors are numbered from 1 as they are met, and a hole is 0. A byte has seven bits of a number, and its top
// bit says that more follow.
std::string colors_in_order(const Board& board, const std::vector<int>& cells) {
  std::vector<unsigned> number_of(board.palette().size());
  unsigned met = 0;
  std::string text;
  for (const int cell : cells) {
    const ColorId color = board.cells()[cell];
    if (color != kHole && number_of[color] == 0) number_of[color] = ++met;
    unsigned number = color == kHole ? 0 : number_of[color];
    for (; number >= 0x80; number >>= 7U) text.push_back(static_cast<char>(number | 0x80U));
    text.push_back(static_cast<char>(number));
  }
  return text;
}

}  // namespace

std::string likeness_key(const Board& board) {
  require_grid(board, "a likeness");
  std::string least;
  for (const design::Motion motion : design::motions_of(board.tiling())) {
    const std::vector<int> images = design::images_under(motion, board, design::Outline::grid);
    if (images.empty()) continue;
    const std::string colors = colors_in_order(board, images);
    if (least.empty() || colors < least) least = colors;
  }
  return std::to_string(static_cast<int>(board.tiling())) + ' ' + std::to_string(board.cols()) + ' ' + least;
}

}  // namespace minpaint
