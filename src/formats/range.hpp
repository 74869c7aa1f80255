#pragma once

namespace minpaint::formats {

/// Whole numbers, with both ends.
struct Range {
  int least = 0;
  int most = 0;
};

}  // namespace minpaint::formats
