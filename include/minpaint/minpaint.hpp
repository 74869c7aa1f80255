// minpaint: the fewest operations that repaint a grid, proved.
//
//   const auto board = minpaint::Board::from_rows({"RRG", "B.G"});
//   const auto result = minpaint::flood(board, {.target = "G"});
//   // result.status == minpaint::Status::optimal, result.count() == 2
//
// No function here does I/O or keeps state between calls, so any may run on several threads at once.
#pragma once

#include "minpaint/board.hpp"
#include "minpaint/explain.hpp"
#include "minpaint/flood.hpp"
#include "minpaint/generate.hpp"
#include "minpaint/limits.hpp"
#include "minpaint/names.hpp"
#include "minpaint/pairs.hpp"
#include "minpaint/rate.hpp"
#include "minpaint/replay.hpp"
#include "minpaint/review.hpp"
#include "minpaint/shift.hpp"
#include "minpaint/stencil.hpp"
