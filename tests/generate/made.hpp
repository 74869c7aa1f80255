#pragma once

#include <stdexcept>

#include "minpaint/generate.hpp"

namespace minpaint {

inline Board board_in(const GenerateResult& made) {
  if (!made.board) throw std::runtime_error("no level was found");
  return *made.board;
}

}  // namespace minpaint
