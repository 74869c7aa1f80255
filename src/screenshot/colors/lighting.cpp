#include "screenshot/colors/lighting.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace minpaint::screenshot {
namespace {

constexpr int kTerms = 9;
constexpr int kLinearTerms = 2;
constexpr int kQuadraticTerms = 5;
constexpr std::size_t kCellsForQuadratic = 40;
constexpr std::size_t kCellsForCubic = 120;
constexpr double kRidge = 0.1;
// Cells are compared with those this many widths away, and with fewer on a large board.
constexpr double kReach = 2.5;
constexpr double kShortReach = 1.5;
constexpr std::size_t kLargeBoard = 2000;
// The variance, in Oklab, between nearby cells of one color.
constexpr float kLightnessVariance = 50;
constexpr float kTintVariance = 6;
constexpr double kMostUnlike = 3;
constexpr int kRounds = 4;
using Terms = std::array<double, kTerms>;

Terms operator-(Terms a, const Terms& b) {
  for (int i = 0; i < kTerms; ++i) a[i] -= b[i];
  return a;
}

// A polynomial's terms at each place, of a degree that the number of cells can bear.
std::vector<Terms> terms_of(const std::vector<PlacedColor>& cells) {
  Point middle;
  for (const PlacedColor& placed : cells)
    middle = middle + placed.place * (1.0 / static_cast<double>(cells.size()));
  double reach = 1;
  for (const PlacedColor& placed : cells)
    reach = std::max(reach, std::hypot(placed.place.x - middle.x, placed.place.y - middle.y));
  int used = kLinearTerms;
  if (cells.size() >= kCellsForQuadratic) used = kQuadraticTerms;
  if (cells.size() >= kCellsForCubic) used = kTerms;
  std::vector<Terms> terms;
  for (const PlacedColor& placed : cells) {
    const auto [x, y] = (placed.place - middle) * (1 / reach);
    terms.push_back({x, y, x * x, x * y, y * y, x * x * x, x * x * y, x * y * y, y * y * y});
    std::fill(terms.back().begin() + used, terms.back().end(), 0);
  }
  return terms;
}

// Weighted least squares. A slight ridge keeps it solvable, and flat where nothing is known.
class LightFit {
 public:
  void add(const Terms& terms, ColorVector difference, double weight) {
    for (int i = 0; i < kTerms; ++i) {
      for (int j = 0; j < kTerms; ++j) matrix_[i][j] += weight * terms[i] * terms[j];
      field_[i] += difference * (weight * terms[i]);
    }
  }

  std::vector<ColorVector> removed_from(const std::vector<PlacedColor>& cells,
                                        const std::vector<Terms>& terms) && {
    solve();
    std::vector<ColorVector> colors;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      ColorVector color = cells[cell].color;
      for (int i = 0; i < kTerms; ++i) color += field_[i] * -terms[cell][i];
      colors.push_back(color);
    }
    return colors;
  }

 private:
  void solve() {
    for (int i = 0; i < kTerms; ++i) matrix_[i][i] += kRidge;
    for (int pivot = 0; pivot < kTerms; ++pivot) {
      for (int i = 0; i < kTerms; ++i) {
        if (i == pivot) continue;
        const double factor = matrix_[i][pivot] / matrix_[pivot][pivot];
        for (int j = 0; j < kTerms; ++j) matrix_[i][j] -= factor * matrix_[pivot][j];
        field_[i] += field_[pivot] * -factor;
      }
    }
    for (int i = 0; i < kTerms; ++i) field_[i] = field_[i] * (1 / matrix_[i][i]);
  }

  std::array<Terms, kTerms> matrix_{};
  std::array<ColorVector, kTerms> field_{};
};

// Cells come in row order, so the search for each ends a few rows down.
std::vector<std::pair<int, int>> nearby_pairs(const std::vector<PlacedColor>& cells) {
  const double near = cells.size() > kLargeBoard ? kShortReach : kReach;
  std::vector<std::pair<int, int>> pairs;
  for (int a = 0; a < std::ssize(cells); ++a) {
    for (int b = a + 1; b < std::ssize(cells) && cells[b].place.y < cells[a].place.y + near; ++b) {
      const Point apart = cells[a].place - cells[b].place;
      if (apart.x * apart.x + apart.y * apart.y < near * near) pairs.emplace_back(a, b);
    }
  }
  return pairs;
}

}  // namespace

std::vector<ColorVector> evenly_lit(const std::vector<PlacedColor>& cells) {
  const std::vector<Terms> terms = terms_of(cells);
  const std::vector<std::pair<int, int>> pairs = nearby_pairs(cells);
  std::vector<ColorVector> colors(cells.size());
  std::ranges::transform(cells, colors.begin(), &PlacedColor::color);
  for (int round = 0; round < kRounds; ++round) {
    LightFit fit;
    for (const auto& [a, b] : pairs) {
      const ColorVector left = colors[a] - colors[b];
      const double unlike =
          left.x * left.x / kLightnessVariance + (left.y * left.y + left.z * left.z) / kTintVariance;
      if (unlike < kMostUnlike)
        fit.add(terms[a] - terms[b], cells[a].color - cells[b].color, std::exp(-unlike));
    }
    colors = std::move(fit).removed_from(cells, terms);
  }
  return colors;
}

std::vector<ColorVector> evenly_lit(const std::vector<PlacedColor>& cells, const std::vector<int>& group_of) {
  const std::vector<Terms> terms = terms_of(cells);
  const int groups = std::ranges::max(group_of) + 1;
  std::vector<int> sizes(groups);
  for (const int group : group_of) ++sizes[group];
  std::vector<Terms> mean_terms(groups);
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    for (int i = 0; i < kTerms; ++i) mean_terms[group_of[cell]][i] += terms[cell][i] / sizes[group_of[cell]];
  }
  // Centered terms sum to zero over a group, so the group's own color drops out of the fit.
  LightFit fit;
  for (std::size_t cell = 0; cell < cells.size(); ++cell)
    fit.add(terms[cell] - mean_terms[group_of[cell]], cells[cell].color, 1);
  return std::move(fit).removed_from(cells, terms);
}

}  // namespace minpaint::screenshot
