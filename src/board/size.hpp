#pragma once

namespace minpaint {

/// Of a grid, in cells.
struct Size {
  int rows = 0;
  int cols = 0;

  friend bool operator==(const Size&, const Size&) = default;
};

}  // namespace minpaint
