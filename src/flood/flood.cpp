#include "minpaint/flood.hpp"

#include <new>

#include "flood/solve.hpp"

namespace minpaint {

FloodResult flood(const Board& board, const FloodOptions& options, const Limits& limits) {
  return search::solve(board, options, limits, {});
}

int bucket_fill(const std::vector<std::vector<std::string>>& grid, const std::string& target) {
  std::vector<std::vector<Color>> colors;
  colors.reserve(grid.size());
  for (const std::vector<std::string>& row : grid) colors.emplace_back(row.begin(), row.end());
  const FloodResult result = flood(Board::from_grid(colors), {.target = target}, {.seconds = 0});
  if (result.status != Status::optimal) throw std::bad_alloc();
  return result.count();
}

}  // namespace minpaint
