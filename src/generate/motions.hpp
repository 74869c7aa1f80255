#pragma once

#include <cstdint>
#include <vector>

#include "board/watch.hpp"
#include "minpaint/board.hpp"

// The flips and turns of a grid, in integers.
namespace minpaint::design {

/// The middle of a cell. Among squares, a step in `y` is as long as one in `x`; elsewhere, √3 times as long.
struct Point {
  int x = 0;
  int y = 0;
};

Point middle_of(Tiling tiling, Place place);

/// Twice the matrix of a flip or a turn.
struct Motion {
  int xx;
  int xy;
  int yx;
  int yy;
};

inline constexpr Motion kLeftToRight = {-2, 0, 0, 2};
inline constexpr Motion kTopToBottom = {2, 0, 0, -2};
inline constexpr Motion kHalfTurn = {-2, 0, 0, -2};

/// All that may carry a grid onto itself, if its size is right. The first moves nothing.
std::vector<Motion> motions_of(Tiling tiling);

/// What a motion must carry onto itself: the whole grid, or what its holes leave.
enum class Outline : std::uint8_t { grid, cells };

/// Where each cell goes, by index. Empty if the outline lacks that symmetry. Those outside it stay.
std::vector<int> images_under(Motion motion, const Board& board, Outline outline, Watch watch = {});

}  // namespace minpaint::design
