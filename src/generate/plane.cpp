#include "generate/plane.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

#include "generate/motions.hpp"

namespace minpaint::design {
namespace {

// About √3.
constexpr int kRootOver = 26;
constexpr int kRootUnder = 15;
// A longer grid is drawn coarser, so that there are never many spots.
constexpr int kLongestInBreadths = 8;

int divide_down(int number, int divisor) {
  return (number >= 0 ? number : number - divisor + 1) / divisor;
}

int with_sign_of(int sign, int number) {
  return sign < 0 ? -number : number;
}

// In half lanes from the grid's top left.
Spot lanes_at(Tiling tiling, Place place) {
  const auto [x, y] = middle_of(tiling, place);
  if (tiling == Tiling::hex) return {{2 * y, x - y, -x - y}};
  if (tiling == Tiling::square) return {{2 * y, 2 * x, 0}};
  return {{2 * place.col + 1, 2 * divide_down(3 * y - x - 3, 6) + 1, 2 * divide_down(3 - 3 * y - x, 6) + 1}};
}

// Figures are most regular about a hexagon or a corner of triangles, so the middle is the nearest of those;
// but a half turn allows only one.
Spot middle_of_grid(const Grid& grid) {
  const int rows = grid.blank().rows();
  const int cols = grid.blank().cols();
  if (grid.tiling() == Tiling::square || grid.symmetry() == Symmetry::rotate) {
    const int cell = grid.cells().front();
    const Place first = grid.symmetry() == Symmetry::rotate ? grid.blank().place_of(cell) : Place{};
    const Place last = grid.symmetry() == Symmetry::rotate ? grid.blank().place_of(grid.twin(cell))
                                                           : Place{rows - 1, cols - 1};
    const Spot sum = lanes_at(grid.tiling(), first) + lanes_at(grid.tiling(), last);
    return {{sum[0] / 2, sum[1] / 2, sum[2] / 2}};
  }
  int y = (rows - 1) / 2;
  if (grid.tiling() == Tiling::hex) return lanes_at(Tiling::hex, {y, (cols - y % 2) / 2});
  int x = cols / 2;
  // A corner in column line x lies in a row of the other parity.
  if ((x + y) % 2 == 0) ++(cols % 2 == 0 ? y : x);
  return {{2 * x, y - x - 1, 1 - y - x}};
}

// `scale` lanes become one.
Spot reduced(Spot spot, int scale) {
  for (int& lane : spot.lanes) {
    const bool has_middle_lane = lane % 2 == 0;
    lane = with_sign_of(lane, has_middle_lane ? (std::abs(lane) + scale - 1) / (2 * scale) * 2
                                              : std::abs(lane) / (2 * scale) * 2 + 1);
  }
  return spot;
}

}  // namespace

Plane::Plane(const Grid& grid, int lanes) : tiling_(grid.tiling()) {
  const Board& blank = grid.blank();
  const std::int64_t rows = blank.rows();
  const std::int64_t cols = blank.cols();
  const std::int64_t height = tiling_ == Tiling::triangle ? rows * kRootUnder / kRootOver : rows;
  const std::int64_t width = tiling_ == Tiling::hex ? 2 * cols * kRootUnder / kRootOver : cols;
  // Hexagons in rows look upright only if they are mirrored left to right.
  is_upright_ = height >= width || (tiling_ == Tiling::hex && 4 * height >= 3 * width);
  runs_along_ = is_square() || (tiling_ == Tiling::hex) == is_upright_;
  const auto scale = static_cast<int>(std::max<std::int64_t>(
      {1, std::min(height, width) / lanes, std::max(height, width) / lanes / kLongestInBreadths}));
  const Spot middle = middle_of_grid(grid);
  const auto spot_at = [&](Place place) {
    Spot spot = reduced(lanes_at(tiling_, place) - middle, scale);
    if (is_square() && !is_upright_) std::swap(spot.lanes[0], spot.lanes[1]);
    return spot;
  };

  std::map<Spot, int> numbers;
  spot_of_.resize(grid.size());
  is_unmatched_.resize(grid.size());
  for (const int cell : grid.cells()) {
    grid.watch().step();
    const Place place = blank.place_of(cell);
    const auto [entry, is_new] = numbers.try_emplace(spot_at(place), static_cast<int>(spots_.size()));
    if (is_new) spots_.push_back(entry->first);
    spot_of_[cell] = entry->second;
    const Spot exact = lanes_at(tiling_, place) - middle;
    is_unmatched_[cell] = tiling_ == Tiling::hex && std::abs(exact[1] - exact[2]) > 2 * cols - 1;
    length_ = std::max(length_, std::abs(along(entry->first)) + 1);
    breadth_ = std::max(breadth_, std::abs(across(entry->first)) + 1);
  }

  std::set<Spot> outside;
  const auto add_outside = [&](Place place) {
    grid.watch().step();
    const Spot spot = spot_at(place);
    outside.insert({spot, other_side(spot), other_end(spot), Spot() - spot});
  };
  // The first and last rows of triangles are cut in half.
  const int cut = definition_of(tiling_).cut_rows;
  for (int row = 0; row < rows; ++row) {
    for (const int col : {-1, blank.cols()}) add_outside({row, col});
  }
  for (int col = 0; col < cols; ++col) {
    for (const int row : {cut - 1, blank.rows() - cut}) add_outside({row, col});
  }
  outside_.assign(outside.begin(), outside.end());
}

int Plane::sideways(Spot spot) const {
  if (is_square()) return spot[1];
  const std::int64_t steps = spot[1] - spot[2];
  return with_sign_of(spot[1] - spot[2],
                      static_cast<int>((std::abs(steps) * kRootUnder + kRootOver / 2) / kRootOver));
}

Spot Plane::shift(int along, int across) const {
  const int forward = runs_along_ ? along : across;
  const int aside = runs_along_ ? across : along;
  if (is_square()) return {{forward, aside, 0}};
  int lanes = forward / 2;
  int steps = static_cast<int>(std::int64_t{aside} * kRootOver / kRootUnder / 2);
  // What lies on a middle line stays on it.
  if ((lanes + steps) % 2 != 0) (steps == 0 ? lanes : steps) += with_sign_of(steps == 0 ? lanes : steps, 1);
  return {{2 * lanes, steps - lanes, -steps - lanes}};
}

Spot Plane::mirrored(Spot spot, bool reverses_axis_0) const {
  const Spot turned = is_square() ? Spot{{spot[0], -spot[1], 0}} : Spot{{spot[0], spot[2], spot[1]}};
  return reverses_axis_0 ? Spot() - turned : turned;
}

int Plane::size(Figure figure, Spot spot) const {
  const int a = std::abs(spot[0]);
  const int b = std::abs(spot[1]);
  const int c = std::abs(spot[2]);
  if (figure == Figure::round) return std::max({a, b, c});
  if (figure == Figure::diamond) return is_square() ? a / 2 * 2 + b / 2 * 2 : std::max(b, c);
  if (is_square()) return std::max(std::max(a, b) - 2, std::min(a, b));
  return std::min(std::ranges::max(spot.lanes), -std::ranges::min(spot.lanes));
}

int Plane::ring(Figure figure, Spot spot) const {
  const int lanes = std::max(size(figure, spot), 0) / 2;
  // Stairs of squares hold together only if they are two wide.
  return is_square() && figure == Figure::diamond ? (lanes + 1) / 2 : lanes;
}

int Plane::room(Figure figure, Spot center) const {
  if (std::abs(along(center)) >= length_ || std::abs(across(center)) >= breadth_) return 0;
  int least = length_;
  for (const Spot spot : outside_) least = std::min(least, ring(figure, spot - center));
  return least;
}

}  // namespace minpaint::design
