#pragma once

#include <cstddef>

// What the readers accept for one board. A batch may hold any number of boards.
namespace minpaint::formats {

inline constexpr std::size_t kMostBytes = std::size_t{1} << 30;
inline constexpr std::size_t kMostCells = 400'000'000;
inline constexpr std::size_t kMostRows = 10'000'000;
inline constexpr std::size_t kMostColors = 4'000'000;
inline constexpr std::size_t kMostNesting = 64;

}  // namespace minpaint::formats
